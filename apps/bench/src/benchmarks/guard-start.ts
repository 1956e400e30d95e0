// The time to a real server's first answer, through the guard and through npx. It asks your npm registry.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { figure, median } from '../support/figures.ts';
import { FILESYSTEM, newMachine, osv, timed } from '../support/real-npm.ts';

const params = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1' },
};
const args = ['-y', `${FILESYSTEM}@2026.8.31`, '.'];
using box = newMachine({
  '.mcp.json': { mcpServers: { s: { command: 'census', args: ['guard', '--', 'npx', ...args] } } },
});
const locked = await box.census(['lock', '--yes']);
if (locked.code !== 0) throw new Error(locked.stdout + locked.stderr);

async function firstAnswer(start: () => ChildProcessWithoutNullStreams): Promise<number> {
  let ended: Promise<unknown> | undefined;
  const time = await timed(async () => {
    const child = start();
    ended = once(child, 'close');
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
    const [answer] = await once(child.stdout, 'data');
    child.stdin.end();
    if (!String(answer).includes('filesystem')) throw new Error(`That is not the server's answer: ${answer}`);
  });
  await ended;
  return time;
}

const times = { npx: [] as number[], guard: [] as number[] };
for (let round = 0; round < 10; round++) {
  times.npx.push(await firstAnswer(() => spawn('npx', args, { cwd: box.project, env: box.env })));
  times.guard.push(await firstAnswer(() => box.start(['guard', '--', 'npx', ...args])));
}
// The first round fills npx's cache.
const [npx, guard] = [median(times.npx.slice(1)), median(times.guard.slice(1))];
figure('npx, with a warm cache', npx, 'ms');
figure('census guard', guard / npx, 'times', { atMost: 0.7 });
await osv.close();
