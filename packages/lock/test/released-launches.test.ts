import { readFileSync } from 'node:fs';
import { findGuarded, lockLaunch, standingOf } from '@census/lock';
import { configDigest, entryInput } from '@census/resolve';
import { expect, test } from 'vitest';

// Computed by the release that wrote format 1. Users have these in their locks and receipts.
const RELEASED = readFileSync(new URL('fixtures/released-launches.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const place = { project: '/work/app', home: '/home/ada' };
const entryOf = (launch) => ({ alias: 'server', disabled: false, envNames: [], headerNames: [], ...launch });
const identityOf = (launch) => ({
  alias: 'server',
  config: '.mcp.json',
  launch,
  version: null,
  integrity: null,
});

test.each(RELEASED)('$launch keeps its digests and fingerprints', ({ launch, config_digest, locked }) => {
  const now = lockLaunch(entryOf(launch), place);
  expect(configDigest([entryOf(launch)])).toBe(config_digest);
  expect(configDigest([{ alias: 'server', input: entryInput(entryOf(launch)) }])).toBe(config_digest);
  expect(now.digest).toBe(locked.digest);
  // With another digest, as on a machine with other paths, the fields themselves are compared.
  const record = { ...identityOf({ ...locked, digest: 'sha256:other' }), catalog: null };
  expect(standingOf(record, identityOf(now))).toBe('same');
  expect(findGuarded({ servers: [record] }, now)).toEqual([record]);
});
