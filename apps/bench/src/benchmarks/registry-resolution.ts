// Does every package and URL that the registry lists resolve to its own row, or is it rightly ambiguous?
// Takes gzipped JSON Lines files of registry API records, or of {name, url, status}.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Row, ServerEntry } from '@census/core';
import { createMemoryLookup, identifyingEntry, type Lookup, queryKeys, resolveEntry } from '@census/resolve';
import { STARTER_ROWS } from '@census/resolve/starter';
import { recordToRow } from '@census/sources/mcp-registry';
import { corpusPath, figure } from '../support/figures.ts';

const RUNNERS: Record<string, string[]> = {
  npm: ['npx', '-y'],
  pypi: ['uvx'],
  oci: ['docker', 'run', '-i'],
  nuget: ['dnx'],
};

function readRows(path: string): Row[] {
  const rows = new Map<string, Row>();
  for (const line of gunzipSync(readFileSync(path)).toString().trim().split('\n')) {
    const record = JSON.parse(line);
    const { name, url, status } = record;
    const remotes = [...(rows.get(name)?.remotes ?? []), { url }];
    const row: Row | null | undefined = record.server
      ? recordToRow(record, { address: 'https://registry.example', seenAt: 0 })
      : { name, origin: 'registry', status, remotes, packages: [], address: null, seenAt: 0 };
    if (row) rows.set(row.name, row);
  }
  return [...rows.values()];
}

function entryOf(fields: Partial<ServerEntry>): ServerEntry {
  return { alias: 'server', args: [], disabled: false, envNames: [], headerNames: [], ...fields };
}

/** A loose form of a listing, made without the resolver, to check that rivals really list the same thing. */
function looseForm(listing: string): string {
  return listing
    .toLowerCase()
    .replace(/^docker\.io\/|(?<=\/[^/]+):[^/]+$|[?#].*/g, '')
    .replace(/\{[^}]*\}/g, '{}')
    .replace(/[-_./]+|:443\b/g, '');
}

const listingsOf = (row: Row): string[] => [
  ...row.remotes.map(({ url }) => url),
  ...row.packages.map(({ name }) => name),
];

type Outcome =
  'own row' | 'ambiguous' | 'live row preferred' | 'found by lookup only' | 'never matched' | 'wrong';

function outcomeOf(row: Row, listing: string, entry: ServerEntry, lookup: Lookup): Outcome {
  const { row: found, method, candidates } = resolveEntry(entry, lookup);
  const listsIt = (name: string): boolean =>
    queryKeys(name)
      .slice(0, 1)
      .flatMap((key) => lookup.find(key).flatMap(listingsOf))
      .some((other) => looseForm(other) === looseForm(listing));
  if (entry.url !== undefined && !/^https:\/\/[^/{]+(?:[/?]|$)/i.test(listing))
    return found?.name === row.name && method === 'remote_url' ? 'wrong' : 'never matched';
  if (method === 'remote_host') return 'wrong';
  if (found?.name === row.name) return 'own row';
  if (candidates.includes(row.name) && candidates.every(listsIt)) return 'ambiguous';
  const rivals = found ? [found.name] : candidates;
  return row.status === 'deleted' && rivals.length > 0 && rivals.every(listsIt)
    ? 'live row preferred'
    : 'wrong';
}

function score(path: string): void {
  const rows = readRows(path);
  const lookup = createMemoryLookup(rows, createMemoryLookup(STARTER_ROWS));
  const counts = new Map<Outcome, number>([['wrong', 0]]);
  let changedByMasking = 0;
  const tally = (row: Row, listing: string, outcome: Outcome): void => {
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    if (outcome === 'wrong') console.log(`wrong: ${row.name} ${listing}`);
  };
  const check = (row: Row, listing: string, entry: ServerEntry): void => {
    tally(row, listing, outcomeOf(row, listing, entry, lookup));
    if (resolveEntry(identifyingEntry(entry), lookup).row?.name !== resolveEntry(entry, lookup).row?.name)
      changedByMasking += 1;
  };
  for (const row of rows) {
    for (const { url } of row.remotes)
      check(row, url, entryOf({ url: url.replace(/\{[^}]*\}/g, 'a1b2c3d4e5') }));
    for (const { kind, name } of row.packages) {
      const [command, ...args] = RUNNERS[kind] ?? [];
      const isFiled = (): boolean =>
        queryKeys(name).some((key) => lookup.find(key).some((filed) => filed.name === row.name));
      if (command) check(row, name, entryOf({ command, args: [...args, name] }));
      else tally(row, name, isFiled() ? 'found by lookup only' : 'wrong');
    }
  }
  console.log(`${rows.length} rows`);
  for (const [outcome, count] of counts)
    figure(`  ${outcome}`, count, 'listings', outcome === 'wrong' ? { atMost: 0 } : {});
  figure('  another result once masked for a server', changedByMasking, 'listings');
}

corpusPath('one or more gzipped JSON Lines files of registry records');
for (const path of process.argv.slice(2)) score(path);
