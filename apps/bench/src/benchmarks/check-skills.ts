// `check --no-launch` and the cached hook in a project with many approved skills, against a bare Node process.
import { CLI_BIN, createSandbox, type Sandbox } from '@census/testkit/programs';
import { BARE_NODE, type ColdRun, timeColdRuns } from '../support/cold-runs.ts';
import { figure } from '../support/figures.ts';

const SKILLS = 300;

function skillFiles(n: number): [string, string][] {
  const folder = `${n % 2 ? '.claude' : '.agents'}/skills/task-${n}`;
  const steps = Array.from(
    { length: 80 },
    (_, step) => `${step + 1}. Compare part ${step} of report ${n} with the last one.\n`,
  ).join('');
  return [
    [`${folder}/SKILL.md`, `---\nname: task-${n}\ndescription: Writes report ${n}.\n---\n\n${steps}`],
    [`${folder}/references/layout.md`, `# Layout\n\n${steps}`],
    [`${folder}/scripts/count.sh`, `#!/bin/sh\nwc -l report-${n}.md\n`],
  ];
}

const skills = Object.fromEntries(Array.from({ length: SKILLS }, (_, n) => skillFiles(n)).flat());

async function checkIn(box: Sandbox): Promise<ColdRun> {
  const { stdout } = await box.census(['lock', '--skills', '--no-launch']);
  if (!stdout.includes(`${SKILLS} added`)) throw new Error(`The skills were not locked: ${stdout}`);
  return { args: [CLI_BIN, 'check', '--no-launch'], env: box.env, cwd: box.project };
}

using alone = createSandbox(skills);
using box = createSandbox({
  ...skills,
  '.mcp.json': { mcpServers: { notes: { command: 'node', args: ['tools/notes.js'] } } },
  'tools/notes.js': "require('./store.js');\n",
  'tools/store.js': '',
});
const input = JSON.stringify({
  cwd: box.project,
  hook_event_name: 'PreToolUse',
  tool_name: 'mcp__notes__find',
});
const hook = { args: [CLI_BIN, 'hook', 'claude-code'], env: box.env, input };
const times = timeColdRuns(
  { bare: BARE_NODE, alone: await checkIn(alone), withServer: await checkIn(box) },
  31,
);
const calls = timeColdRuns({ bare: BARE_NODE, hook }, 101);

figure('node -e 0', times.bare, 'ms');
figure(`check --no-launch, ${SKILLS} unchanged skills of 3 files`, times.alone / times.bare, 'x node -e 0', {
  atMost: 6,
});
figure('The same with a local server, which is also audited', times.withServer / times.bare, 'x node -e 0');
figure('Cached hook in that project', calls.hook / calls.bare, 'x node -e 0', { atMost: 1.4 });
