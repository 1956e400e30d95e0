import type { Fact, LookupResult } from '@census/core';
import { STARTER_ADVISORIES } from '@census/resolve/starter';
import type { Store } from '@census/store';
import { findRows, subjectsOf } from './find.ts';
import { factRecords, serverRecord } from './records.ts';

function withStarterAdvisories(stored: Fact[]): Fact[] {
  const isStored = ({ subject, kind, key }: Fact) =>
    stored.some((fact) => fact.subject === subject && fact.kind === kind && fact.key === key);
  return [...stored, ...STARTER_ADVISORIES.filter((fact) => !isStored(fact))];
}

export async function lookup(
  store: Store,
  text: string,
  now: number,
): Promise<Omit<LookupResult, 'query' | 'synced'>> {
  const { rows, byHost, packages } = await findRows(store, text);
  const version = packages.length > 0 ? /(?<=[^:])(?:@|==)(\S+)$/.exec(text.trim())?.[1] : undefined;
  const unlisted = rows.length === 0 ? packages : [];
  const known = await store.read({ subjects: [...rows.flatMap(subjectsOf), ...unlisted] });
  const facts = withStarterAdvisories(known.facts);
  return {
    servers: rows.map((row) => serverRecord(row, factRecords(subjectsOf(row), facts, now, version))),
    ...(byHost && { by_host: true }),
    facts: factRecords(unlisted, facts, now, version),
  };
}
