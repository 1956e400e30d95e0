import type { Row } from '@census/core';
import { type Sql, storedText } from '../sql/driver.ts';
import { parseBody } from './body.ts';
import { rankRows, type Term, termsOf } from './rank.ts';

// The database narrows the matches roughly, and `rankRows` orders the rest alike for both databases.
const MATCHES = 20_000;
const CANDIDATES = 400;

type Bodies = Promise<{ body: string }[]>;

function sqliteCandidates(sql: Sql, terms: Term[]): Bodies {
  return sql.all(
    `SELECT ${storedText(sql.dialect, 'body')} FROM census_rows WHERE id IN (SELECT id FROM (
       SELECT rowid AS id, bm25(census_search, 8, 1) AS rough FROM census_search(?) LIMIT ${MATCHES}
     ) ORDER BY rough LIMIT ${CANDIDATES})`,
    [terms.map(({ word, stem }) => (stem ? `"${stem}"*` : `"${word}"`)).join(' ')],
  );
}

function postgresCandidates(sql: Sql, terms: Term[]): Bodies {
  return sql.all(
    `SELECT ${storedText(sql.dialect, 'body')} FROM census_rows WHERE id IN (SELECT rowid FROM (
       SELECT rowid, name FROM census_search WHERE words @@ ?::tsquery LIMIT ${MATCHES}
     ) AS matches ORDER BY string_to_array(name, ' ') @> ?::text[] DESC, length(name) LIMIT ${CANDIDATES})`,
    [
      terms.map(({ word, stem }) => (stem ? `'${stem}':*` : `'${word}'`)).join(' & '),
      terms.map(({ word }) => word),
    ],
  );
}

export async function search(sql: Sql, text: string, limit: number): Promise<Row[]> {
  const terms = termsOf(text);
  if (terms.length === 0) return [];
  const found = await (sql.dialect === 'sqlite' ? sqliteCandidates : postgresCandidates)(sql, terms);
  const rows = found.map(({ body }): Row => parseBody(sql, body));
  return rankRows(rows, text).slice(0, limit);
}
