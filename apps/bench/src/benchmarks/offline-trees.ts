// An offline audit of ten servers with their trees, and how its time grows with the number of entries.
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { BARE_NODE, peakMemory, timeColdRuns } from '../support/cold-runs.ts';
import { figure } from '../support/figures.ts';

const numbers = (length: number) => Array.from({ length }, (_, at) => at);
const configOf = (specs: string[]) => ({
  mcpServers: Object.fromEntries(specs.map((spec, at) => [`s${at}`, { command: 'npx', args: ['-y', spec] }])),
});
const dependingOn = (names: string[]) => ({
  dependencies: Object.fromEntries(names.map((name) => [name, '^1.0.0'])),
});

// As with real servers, most of a tree is the MCP SDK's, which they share. Half the launches are pinned.
const up = await startUpstreams();
const shared = numbers(80).map((at) => `shared-${at}`);
up.npm.publish('sdk', '1.0.0', dependingOn(shared));
for (const server of numbers(10)) {
  const own = numbers(19).map((at) => `own-${server}-${at}`);
  for (const name of [...shared, ...own]) up.npm.publish(name, '1.0.0');
  for (const minor of numbers(40))
    up.npm.publish(`server-${server}`, `1.${minor}.0`, {
      ...dependingOn(['sdk', ...own]),
      engines: { node: '>=18' },
    });
}
up.osv.advise({ id: 'GHSA-high', name: 'shared-1', severity: 'HIGH' });
using box = createSandbox(
  { '.mcp.json': configOf(numbers(10).map((at) => `server-${at}${at % 2 ? '@1.39.0' : ''}`)) },
  up.env,
);
await box.census(['audit']);
await up.close();

const audit = (...args: string[]) => ({
  args: [CLI_BIN, 'audit', '--offline', ...args],
  env: box.env,
  cwd: box.project,
});
const times = timeColdRuns({ bare: BARE_NODE, audit: audit('--strict') }, 41);
figure('node -e 0', times.bare, 'ms');
figure('10 servers of 100 dependencies', times.audit / times.bare, 'times', { atMost: 4.5 });
figure('peak memory', await peakMemory(audit()), 'MB', { atMost: 100 });

for (const size of [1000, 20_000])
  box.write({ [`${size}.json`]: configOf(numbers(size).map((at) => `bulk-pkg-${at}`)) });
const { small, large } = timeColdRuns({ small: audit('1000.json'), large: audit('20000.json') }, 3);
figure('1,000 entries without evidence', small, 'ms');
figure('20,000 (linear is 20)', large / small, 'times', { atMost: 20 });
