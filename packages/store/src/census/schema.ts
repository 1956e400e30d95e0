import { sha256 } from '@census/core';
import { type Migration, serialKey } from '../sql/driver.ts';

const SEARCH = {
  sqlite: `CREATE VIRTUAL TABLE census_search USING fts5(
    name, about, content = '', contentless_delete = 1, tokenize = 'ascii');
    INSERT INTO census_search (census_search, rank) VALUES ('automerge', 16), ('crisismerge', 32)`,
  postgres: `CREATE TABLE census_search (rowid BIGINT PRIMARY KEY, name TEXT NOT NULL, about TEXT NOT NULL,
      words tsvector GENERATED ALWAYS AS (
        array_to_tsvector(string_to_array(name, ' ') || string_to_array(about, ' '))) STORED);
    CREATE INDEX census_search_words ON census_search USING gin (words)`,
};

// A `body` is the record itself, as JSON. The other columns are there only to find it.
export const CENSUS_MIGRATIONS: Migration[] = [
  (dialect) => {
    const text = dialect === 'sqlite' ? 'TEXT' : 'TEXT COLLATE "C"';
    const clustered = dialect === 'sqlite' ? 'WITHOUT ROWID' : '';
    return `
      CREATE TABLE census_rows (id ${serialKey(dialect)}, name ${text} NOT NULL UNIQUE,
        origin TEXT NOT NULL, status TEXT NOT NULL, seen_at BIGINT NOT NULL, body TEXT NOT NULL);
      CREATE INDEX census_rows_counted ON census_rows (origin, status);
      CREATE TABLE census_row_keys (key ${text} NOT NULL, deleted INTEGER NOT NULL, row_id BIGINT NOT NULL,
        PRIMARY KEY (key, deleted, row_id)) ${clustered};
      CREATE TABLE census_facts (id ${serialKey(dialect)}, subject ${text} NOT NULL, kind ${text} NOT NULL,
        key ${text} NOT NULL, source TEXT NOT NULL, seen_at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        body TEXT NOT NULL, UNIQUE (subject, kind, key));
      CREATE TABLE census_events (id ${serialKey(dialect)}, subject ${text} NOT NULL, at BIGINT NOT NULL,
        digest ${text} NOT NULL, body TEXT NOT NULL, UNIQUE (subject, at, digest));
      CREATE TABLE census_catalogs (id ${serialKey(dialect)}, digest ${text} NOT NULL UNIQUE, body TEXT NOT NULL);
      CREATE TABLE census_outages (source TEXT PRIMARY KEY, seen_at BIGINT NOT NULL, body TEXT NOT NULL) ${clustered};
      CREATE TABLE census_state (key TEXT PRIMARY KEY, body TEXT NOT NULL) ${clustered};
      CREATE TABLE census_leases (name TEXT PRIMARY KEY, holder TEXT NOT NULL, expires_at BIGINT NOT NULL) ${clustered};
      CREATE TABLE census_revision (revision BIGINT NOT NULL);
      INSERT INTO census_revision VALUES (0);
      ${SEARCH[dialect]}`;
  },
];

/** Keys that begin so are answered by the rows' own index of names, and are not filed a second time. */
export const NAME_KEY = 'name:';

/** PostgreSQL indexes at most 2,700 bytes, and an index here holds up to two such texts. */
const LONGEST_KEY = 400;
const UNSTORABLE = /[\0\p{Cs}]/u;

/** What stands for `text` in an index: itself, or its digest if a database could not hold it exactly. */
export function indexKey(text: string): string {
  return text.length > LONGEST_KEY || UNSTORABLE.test(text) ? sha256(JSON.stringify(text)) : text;
}
