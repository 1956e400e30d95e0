// A cached hook decision against a bare Node process.
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { BARE_NODE, timeColdRuns } from '../support/cold-runs.ts';
import { figure } from '../support/figures.ts';

const SERVERS = 20;
const ROUNDS = 101;

const mcpServers = Object.fromEntries(
  Array.from({ length: SERVERS }, (_, n) => [
    `server-${n}`,
    { command: 'npx', args: ['-y', `notes-mcp-${n}@1.0.0`] },
  ]),
);
const box = createSandbox({ '.mcp.json': { mcpServers }, 'census.toml': 'deny = ["npm:notes-mcp-0"]' });
try {
  const payload = (fields: object) => JSON.stringify({ cwd: box.project, ...fields });
  const hook = (input: string) => ({ args: [CLI_BIN, 'hook', 'claude-code'], env: box.env, input });
  const callTo = (alias: string) =>
    payload({ hook_event_name: 'PreToolUse', tool_name: `mcp__${alias}__find` });
  const start = payload({ hook_event_name: 'SessionStart' });

  const { stdout } = await box.census(['hook', 'claude-code'], { input: callTo('server-0') });
  if (!stdout.includes('"deny"')) throw new Error(`The hook did not deny a BLOCK: ${stdout}`);
  const times = timeColdRuns(
    { bare: BARE_NODE, silent: hook(callTo('server-1')), denial: hook(callTo('server-0')) },
    ROUNDS,
  );
  const audit = timeColdRuns({ bare: BARE_NODE, start: hook(start) }, 11);

  figure('node -e 0', times.bare, 'ms');
  figure(`Cached hook, no opinion, ${SERVERS} servers`, times.silent / times.bare, 'x node -e 0', {
    atMost: 1.4,
  });
  figure('Cached hook, denial', times.denial / times.bare, 'x node -e 0', { atMost: 1.4 });
  figure("Hook at an agent's start, offline", audit.start / audit.bare, 'x node -e 0');
} finally {
  box[Symbol.dispose]();
}
