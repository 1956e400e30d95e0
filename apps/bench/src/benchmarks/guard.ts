// What `census guard` adds to the round trip of a tool call, against the same server without it.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fixtureServer, tool } from '@census/testkit/mcp-servers';
import { createSandbox } from '@census/testkit/programs';
import { figure, median } from '../support/figures.ts';

const CASES = [
  { label: '100 B', bytes: 100, calls: 2000, target: { atMost: 1 } },
  { label: '10 KB', bytes: 10_000, calls: 1000, target: { atMost: 1 } },
  { label: '1 MB', bytes: 1_000_000, calls: 100, target: { atMost: 2 } },
];

/** Returns a function that makes one call and gives its time in ms. */
function callerOf(child: ChildProcessWithoutNullStreams) {
  const lines = createInterface({ input: child.stdout });
  let id = 0;
  return async (text: string) => {
    const params = { name: 'tool-0', arguments: { text } };
    const request = `${JSON.stringify({ jsonrpc: '2.0', id: ++id, method: 'tools/call', params })}\n`;
    const start = performance.now();
    child.stdin.write(request);
    const [answer] = await once(lines, 'line');
    const time = performance.now() - start;
    if (answer.length < text.length || answer.includes('isError'))
      throw new Error(`The call failed: ${answer}`);
    return time;
  };
}

const box = createSandbox();
const tools = Array.from({ length: 50 }, (_, n) => tool(`tool-${n}`));
const { entry } = fixtureServer(join(box.root, 'server.json'), { tools, quiet: true });
box.write({ '.mcp.json': { mcpServers: { echo: entry } } });
await box.census(['lock', '--yes']);
const direct = spawn(entry.command, entry.args, { env: box.env });
const guarded = box.start(['guard', '--', entry.command, ...entry.args]);
try {
  const [callDirect, callGuarded] = [callerOf(direct), callerOf(guarded)];
  for (const { label, bytes, calls, target } of CASES) {
    // Mentioning tools makes the guard do all its checks on each answer.
    const text = 'Some tools. '.repeat(bytes / 12);
    const times = { direct: [] as number[], guarded: [] as number[] };
    for (let call = 0; call < calls; call++) {
      times.direct.push(await callDirect(text));
      times.guarded.push(await callGuarded(text));
    }
    figure(`A call of ${label} each way, direct`, median(times.direct), 'ms');
    figure('  added by the guard', median(times.guarded) - median(times.direct), 'ms', target);
  }
} finally {
  for (const child of [direct, guarded]) child.stdin.end();
  await once(guarded, 'close');
  box[Symbol.dispose]();
}
