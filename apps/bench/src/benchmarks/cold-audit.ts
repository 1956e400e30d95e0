import { CLI_BIN, createSandbox, type Sandbox } from '@census/testkit/programs';
import { BARE_NODE, peakMemory, timeColdRuns } from '../support/cold-runs.ts';
import { figure } from '../support/figures.ts';
import { TEN_SERVERS } from '../support/ten-servers.ts';

function auditIn({ env: { PATH: _path, ...env }, project }: Sandbox) {
  return { args: [CLI_BIN, 'audit', '--offline'], env, cwd: project };
}

const config = JSON.stringify({ mcpServers: TEN_SERVERS }, null, 2);
using steady = createSandbox({ '.mcp.json': config });
using edited = createSandbox();
let edits = 0;
const afterEdit = {
  ...auditIn(edited),
  prepare: () => edited.write({ '.mcp.json': config + '\n'.repeat(++edits) }),
};

const times = timeColdRuns({ bare: BARE_NODE, audit: auditIn(steady), afterEdit }, 41);
figure('node -e 0', times.bare, 'ms');
figure('census audit --offline, 10 servers', times.audit / times.bare, 'times', { atMost: 4 });
figure('  just after an edit, when its text is scanned again', times.afterEdit / times.bare, 'times');
figure('peak memory', await peakMemory(afterEdit), 'MB', { atMost: 80 });
