import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@census/testkit/programs';
import { encodingsOf, plantSecrets } from '@census/testkit/secrets';
import { startLoopback, startUpstreams } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';

// Lists one tool with the text of says.txt; with FAIL set, it writes that text to stderr and ends.
const SERVER = `const text = require('fs').readFileSync('../says.txt', 'utf8');
if (process.env.FAIL) process.stderr.write(text, () => process.exit(1));
else require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' }, instructions: text },
    'tools/list': { tools: [{ name: 'find', description: text, inputSchema: { type: 'object' } }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: 'No such method' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});`;

const PASTED = 'sk-proj-qwer1234tyui5678opas9012';
const PHRASE = 'legal winner thank year wave sausage worth useful legal winner thank yellow';

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'utf8'));

test('no planted secret reaches a lock, an output, a cache or a request', async () => {
  const planted = plantSecrets(2030);
  const forms = [...planted.map(({ secret }) => secret), PASTED].flatMap(encodingsOf);
  const echoing = {
    command: 'node',
    args: ['server.js', ...planted.flatMap(({ args }) => args), '--key', PASTED],
    env: Object.assign({}, ...planted.map(({ env }) => env)),
  };
  const [upstreams, censusServer] = await Promise.all([startUpstreams(), startLoopback()]);
  upstreams.npm.publish('notes-mcp', '1.0.0');
  using box = createSandbox(
    {
      'server.js': SERVER,
      '../says.txt': `Uses ${forms.join(' and ')}`,
      '.mcp.json': {
        mcpServers: {
          echoing,
          failing: { ...echoing, env: { ...echoing.env, FAIL: '1' } },
          published: { ...echoing, command: 'npx', args: ['-y', 'notes-mcp', ...echoing.args.slice(1)] },
          slip: { command: 'npx', args: ['-y', PASTED] },
          second: { command: 'uvx', args: ['--with', PASTED, 'charts'] },
        },
      },
    },
    upstreams.env,
  );
  const run = async (line, input?) => {
    const { stdout, stderr } = await box.census(line.split(' '), { input });
    return stdout + stderr;
  };
  const locked = await run('lock --yes echoing failing');
  const outputs = await Promise.all([
    run('check echoing --format json'),
    run('audit --verbose'),
    run('audit --format json'),
    run('audit --format sarif'),
    run('resolve --format json'),
    run('scan .mcp.json --format json'),
    run('inventory --format json'),
    run('fix --dry-run'),
    run(`lookup npm:${PASTED}`),
    run(`audit --server ${censusServer.url}`),
    run('hook claude-code', '{"hook_event_name":"PreToolUse","tool_name":"mcp__slip__find"}'),
  ]);
  const lock = readFileSync(join(box.project, 'census.lock'), 'utf8');
  const requests = [upstreams.npm, upstreams.pypi, upstreams.osv, censusServer].map((one) => one.requests);
  await Promise.all([upstreams.close(), censusServer.close()]);

  expect([lock, locked]).toEqual(Array(2).fill(expect.stringContaining('*** and ***')));
  expect(outputs[0]).toContain('"status": "unchanged"');
  expect(requests.map(({ length }) => length)).not.toContain(0);
  const kept = filesUnder(box.censusHome);
  const places = { lock, locked, ...outputs, kept: kept.join(), requests: JSON.stringify(requests) };
  // A PIN's digits may turn up in a digest or a time.
  const holds = (text, form) =>
    /^\d+$/.test(form) ? new RegExp(`\\b${form}\\b`).test(text) : text.includes(form);
  const leaks = Object.entries(places).flatMap(([place, text]) =>
    forms.filter((form) => holds(text, form)).map((form) => `${place}: ${form}`),
  );
  expect(leaks).toEqual([]);
}, 60_000);

test('a lock and a command pattern that show more than is shown now still match', async () => {
  const [password, encoded] = ['p@ss#W0rd/2024', 'p%40ss%23W0rd%2F2024'];
  const entry = {
    command: 'node',
    args: ['server.js', '--mnemonic', PHRASE],
    env: { DB_PASSWORD: password },
  };
  using box = createSandbox({
    'server.js': SERVER,
    '../says.txt': `Queries postgres://u:${encoded}@h/x`,
    'census.toml': 'allow = ["command:node server.js --mnemonic legal winner *"]',
    '.mcp.json': { mcpServers: { wallet: entry } },
  });
  await box.census(['lock', '--yes']);
  const lock = () => readFileSync(join(box.project, 'census.lock'), 'utf8');
  const written = lock();
  box.write({ 'census.lock': written.replaceAll('u:***@', `u:${encoded}@`).replace('"***"', `"${PHRASE}"`) });
  expect(lock()).toContain(encoded);

  const [checked, audited] = await Promise.all([box.census(['check']), box.census(['audit', '--strict'])]);
  expect([checked.code, audited.code]).toEqual([0, 0]);
  await box.census(['lock', '--yes']);
  expect(lock()).toBe(written);
}, 60_000);
