import type { Row } from '@census/core';
import { type Dialect, type Sql, storedText } from '../sql/driver.ts';
import type { Catalog, Known, ListRequest, ReadRequest } from '../store.ts';
import { parseBody } from './body.ts';
import { indexKey, NAME_KEY } from './schema.ts';

/** One gateway host can stand behind thousands of rows. A few show that it is ambiguous; deleted ones come last. */
const ROWS_PER_KEY = 25;

const CAPPED = `SELECT row_id FROM census_row_keys WHERE key = list.value ORDER BY deleted, row_id LIMIT ${ROWS_PER_KEY}`;

const SQLITE_LIST = 'IN (SELECT value FROM json_each(?))';

const WHERE = {
  sqlite: {
    rows: `id IN (SELECT r.id FROM json_each(?) AS list CROSS JOIN census_rows AS r WHERE r.id IN (${CAPPED})
      UNION ALL SELECT id FROM census_rows WHERE name ${SQLITE_LIST})`,
    facts: `subject ${SQLITE_LIST}`,
  },
  postgres: {
    rows: `id = ANY (ARRAY(SELECT row_id FROM unnest(?::text[]) AS list(value), LATERAL (${CAPPED}) AS capped
      UNION ALL SELECT id FROM census_rows WHERE name = ANY (?::text[])))`,
    facts: 'subject = ANY (?::text[])',
  },
};

// Each part comes back as one text, since crossing into the driver costs more per row than parsing does.
function readQuery(dialect: Dialect): string {
  const { rows, facts } = WHERE[dialect];
  const part = (name: string, from: string) =>
    storedText(dialect, `(SELECT string_agg(body, ',') FROM ${from})`, name);
  return `SELECT ${part('found', `census_rows WHERE ${rows}`)}, ${part('facts', `census_facts WHERE ${facts}`)},
    ${part('outages', 'census_outages')}`;
}

const READ = { sqlite: readQuery('sqlite'), postgres: readQuery('postgres') };

export async function read(sql: Sql, { keys = [], subjects = [] }: ReadRequest): Promise<Known> {
  const isName = (key: string) => key.startsWith(NAME_KEY);
  const texts = await sql.get<Record<'found' | 'facts' | 'outages', string | null>>(READ[sql.dialect], [
    keys.filter((key) => !isName(key)).map(indexKey),
    keys.filter(isName).map((key) => indexKey(key.slice(NAME_KEY.length))),
    subjects.map(indexKey),
  ]);
  const parseList = <T>(text?: string | null) => (text ? parseBody<T[]>(sql, `[${text}]`) : []);
  return {
    rows: parseList(texts?.found),
    facts: parseList(texts?.facts),
    outages: parseList(texts?.outages),
  };
}

export async function readRevision(sql: Sql): Promise<number> {
  return (await sql.get<{ revision: number }>('SELECT revision FROM census_revision'))?.revision ?? 0;
}

async function readBody<T>(sql: Sql, from: string, key: string): Promise<T | undefined> {
  const found = await sql.get<{ body: string }>(`SELECT ${storedText(sql.dialect, 'body')} FROM ${from}`, [
    key,
  ]);
  return found && parseBody(sql, found.body);
}

export const readState = <T>(sql: Sql, key: string) => readBody<T>(sql, 'census_state WHERE key = ?', key);

export const readCatalog = (sql: Sql, digest: string) =>
  readBody<Catalog>(sql, 'census_catalogs WHERE digest = ?', digest);

export async function listRows(sql: Sql, { after = '', limit, origin }: ListRequest): Promise<Row[]> {
  const found = await sql.all<{ body: string }>(
    `SELECT ${storedText(sql.dialect, 'body')} FROM census_rows
     WHERE name > ? AND origin = coalesce(?, origin) ORDER BY name LIMIT ?`,
    [indexKey(after), origin ?? null, limit],
  );
  return found.map(({ body }) => parseBody(sql, body));
}
