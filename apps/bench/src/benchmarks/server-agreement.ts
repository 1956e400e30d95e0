import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseConfig } from '@census/config-parse';
import type { AuditEntry, AuditRun } from '@census/core';
import { identifyLaunch } from '@census/resolve';
import { createSandbox, SERVER_BIN } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { corpusPath, figure } from '../support/figures.ts';
import { startProgram } from '../support/http-load.ts';

// Do local and --server audits agree on a corpus of configs? A second argument fills their store: a snapshot or
// registry records. Loopback registries publish each package of the corpus, so that entries can pass.

const configs: { path: string; text: string }[] = readFileSync(
  corpusPath('JSON Lines of {path, text}'),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const files = Object.fromEntries(configs.map(({ path, text }, n) => [join(String(n), basename(path)), text]));

function launchesOf(path: string, text: string) {
  try {
    return parseConfig(text, { filename: path }).entries.map(identifyLaunch);
  } catch {
    // A broken file is compared by its error.
    return [];
  }
}

const upstreams = await startUpstreams();
for (const { path, text } of configs) {
  for (const launch of launchesOf(path, text)) {
    const { kind, target, version, pin } = launch.bridge ?? launch;
    if (target === null || (kind !== 'npm' && kind !== 'pypi')) continue;
    upstreams[kind].publish(target, pin === 'exact' && version ? version.replace(/^=+/, '') : '1.0.0');
  }
}

using box = createSandbox(files, upstreams.env);
const records = process.argv[3];
if (records) {
  const { code, stderr } = await box.census(['db', 'import', records], { cwd: process.cwd() });
  if (code !== 0) throw new Error(stderr);
}
const server = await startProgram(
  SERVER_BIN,
  { ...box.env, PORT: '0', CENSUS_METER: 'off' },
  join(box.root, 'log'),
);

const verdictOf = ({ decision, server_name, reasons }: AuditEntry) =>
  [decision, server_name, ...new Set(reasons.map(({ code, result }) => `${code}:${result}`).sort())].join(
    ' ',
  );

async function verdicts(...args: string[]): Promise<string[]> {
  const run: AuditRun = JSON.parse(
    (await box.census(['audit', ...Object.keys(files), '--format', 'json', ...args])).stdout,
  );
  return run.files.flatMap((file) =>
    'report' in file
      ? file.report.entries.map((entry) => `${file.path} ${entry.alias}: ${verdictOf(entry)}`)
      : `${file.path}: ${file.error.code}`,
  );
}

for (const policy of ['builtin:baseline', 'builtin:strict']) {
  const local = await verdicts('--policy', policy);
  const remote = await verdicts('--policy', policy, '--server', server.url);
  const differing = local.flatMap((line, n) =>
    line === remote[n] ? [] : `local  ${line}\nserver ${remote[n]}`,
  );
  for (const pair of differing) console.error(pair);
  figure(`Entries and broken files under ${policy}`, local.length, '');
  figure('  that pass', local.filter((line) => line.includes(': PASS ')).length, '');
  figure('  whose decision, name or reasons differ', differing.length, '', { atMost: 0 });
}
await Promise.all([server.stop(), upstreams.close()]);
