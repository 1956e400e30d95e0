import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median } from '../support/figures.ts';
import { withScratchFolder } from '../support/scratch.ts';
import { serveCensus } from '../support/served-census.ts';

/** One for each round. */
const TAGS = 'pqrst';
const BODY_BYTES = 255 * 1024;

const times = <T>(count: number, make: (n: number) => T) => Array.from({ length: count }, (_, n) => make(n));
const config = (count: number, entry: (n: number) => object) =>
  JSON.stringify({ mcpServers: Object.fromEntries(times(count, (n) => [`s${n}`, entry(n)])) });
const line = (text: string) => ({ command: 'sh', args: ['-c', text] });
const filled = (bytes: number, piece: (n: number) => string) =>
  times(bytes / piece(bytes > 9999 ? 19_999 : 199).length, piece).join('');

/** The costliest bodies that are known to stay within the limits. `tag` keeps each from being remembered. */
const BODIES: Record<string, (tag: string) => string> = {
  '100 shell lines of 170 commands': (tag) => config(100, (n) => line(`npx -y ${tag}${n} a;`.repeat(170))),
  '100 lines of different packages': (tag) =>
    config(100, (n) => line(filled(2400, (k) => `npx ${tag}${n}-${k};`))),
  '100 URLs of 2.4 KB': (tag) =>
    config(100, (n) => ({ url: `https://${tag}${n}.example/mcp?${filled(2400, (k) => `a${k}=b&`)}` })),
  'One shell line of 250 KB': (tag) => config(1, () => line(filled(250_000, (k) => `npx ${tag}${k};`))),
  'One entry of 60,000 arguments': (tag) =>
    config(1, () => ({ command: 'npx', args: [tag, ...times(60_000, () => 'a')] })),
  'One URL of 250 KB': (tag) =>
    config(1, () => ({ url: `https://${tag}.example/${filled(250_000, (k) => `a${k}/`)}` })),
  'JSON with comments': (tag) =>
    `// ${tag}\n${config(100, () => ({ command: 'node', args: times(600, () => 'a') }))}`,
  TOML: (tag) =>
    times(100, (n) => `[mcp_servers.${tag}${n}]\ncommand="node"\nargs=[${'"a",'.repeat(600)}]\n`).join(''),
};

const asToolCall = (config: string) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"census_audit_config","arguments":{"config":${config}}}}`;
const worst = BODIES['100 lines of different packages'] as (tag: string) => string;

const CASES = [
  ...Object.entries(BODIES).map(([label, bodyOf]) => ({ label, path: '/v1/audit', bodyOf })),
  {
    label: 'The different packages, over MCP',
    path: '/mcp',
    bodyOf: (tag: string) => asToolCall(worst(tag)),
  },
  { label: 'The same from the form', path: '/results/audit', bodyOf: worst },
];

/** Sends one audit, and asks for `/api/health` again and again until its answer is there. */
async function measure(url: string, path: string, headers: Record<string, string>, body: string) {
  if (body.length > BODY_BYTES) throw new Error('That body is over the limit.');
  const start = performance.now();
  let [tookMs, longestMs] = [0, 0];
  const audit = fetch(url + path, { method: 'POST', headers, body }).then(async (answer) => {
    const text = await answer.arrayBuffer();
    if (!answer.ok) throw new Error(Buffer.from(text).toString());
    tookMs = performance.now() - start;
  });
  while (tookMs === 0) {
    const asked = performance.now();
    await (await fetch(`${url}/api/health`)).arrayBuffer();
    longestMs = Math.max(longestMs, performance.now() - asked);
    await Promise.race([audit, sleep(2)]);
  }
  return { tookMs, longestMs };
}

await withScratchFolder(async (folder) => {
  const { server, key } = await serveCensus(folder);
  try {
    let floorMs: number | undefined;
    for (const [index, { label, path, bodyOf }] of CASES.entries()) {
      const runs = [];
      for (const tag of TAGS) runs.push(await measure(server.url, path, key, bodyOf(tag)));
      const [tookMs, longestMs] = [
        median(runs.map((run) => run.tookMs)),
        median(runs.map((run) => run.longestMs)),
      ];
      // The first body once held the server up for as long as its audit takes.
      if (index === 0) floorMs = tookMs;
      figure(`${label}: the audit`, Math.round(tookMs), 'ms');
      figure('  longest wait of /api/health', Math.round(longestMs), 'ms');
      figure("  share of the first body's audit", (100 * longestMs) / (floorMs ?? Number.NaN), '%', {
        atMost: 10,
      });
    }
  } finally {
    await server.stop();
  }
});
