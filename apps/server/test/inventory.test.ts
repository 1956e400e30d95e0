import { execFile } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openCensus } from '@census/engine/project';
import { CLI_BIN, createSandbox, SERVER_BIN } from '@census/testkit/programs';
import { startLoopback, startUpstreams } from '@census/testkit/upstreams';
import { expect, test, vi } from 'vitest';
import { startReceiver, startTeam } from './support/fleet.ts';

const SECRET = 'Zq8vLw3Kp7Rt2Xn5Ym9Bc4Hd';
const NOTES = { command: 'npx', args: ['-y', 'notes-mcp@1.0.0'] };

function publish({ npm }) {
  npm.publish('notes-mcp', '1.0.0', { dependencies: { express: '^5' } });
  npm.publish('express', '5.0.0', { dependencies: { qs: '^6' } });
  npm.publish('qs', '6.13.0');
}

/** A machine with a member's key for a team's server. */
async function machine(files: object = { '.mcp.json': { mcpServers: { notes: NOTES } } }) {
  const team = await startTeam();
  publish(team.upstreams);
  const box = createSandbox(files, {
    ...team.upstreams.env,
    CENSUS_URL: team.url,
    CENSUS_API_KEY: team.keys.member['x-api-key'],
  });
  const census = await openCensus({ cwd: box.project, env: box.env });
  const close = () => census.close().then(team[Symbol.asyncDispose]).then(box[Symbol.dispose]);
  return { team, box, census, [Symbol.asyncDispose]: close };
}

test('a dry run sends nothing and prints what then goes, without a secret, an argument or a path', async () => {
  await using m = await machine({});
  const { home, root } = m.box;
  m.box.write({
    '.mcp.json': {
      mcpServers: {
        notes: {
          command: 'census',
          args: ['guard', '--', 'npx', '-y', 'notes-mcp@1.0.0', '--read-only', home],
          env: { TOKEN: SECRET },
        },
        hosted: {
          url: `https://me:${SECRET}@mcp.corp.example/${SECRET}?team=read-only`,
          headers: { Authorization: SECRET },
        },
        own: { command: 'npx', args: ['@acme/tool@2.0.0'] },
        cloned: { command: 'npx', args: [`git+file://${home}/tool`] },
      },
    },
    '../home/.cursor/mcp.json': { mcpServers: { script: { command: 'node', args: [`${home}/server.js`] } } },
    '../home/.config/census/census.toml': 'private_scopes = ["@acme"]\ninternal_hosts = ["*.corp.example"]',
  });
  const dry = await m.box.census(['inventory', '--send', '--dry-run', '--machine', 'laptop']);
  expect(dry.stdout).not.toMatch(new RegExp([SECRET, 'read-only', 'server.js', root].join('|')));
  expect(await m.team.machines()).toEqual([]);

  expect((await m.census.sendInventory({ machine: 'laptop' })).report).toEqual(JSON.parse(dry.stdout));
  const { uses } = await m.team.reader.inventory();
  expect(uses.map((use) => [use.project, use.server, use.private, use.guarded, use.package_count])).toEqual([
    ['(personal)', 'local:script', false, false, 0],
    ['project', 'local:cloned', false, false, 0],
    ['project', 'https://***@mcp.corp.example/***', true, false, 0],
    ['project', 'npm:notes-mcp', false, true, 3],
    ['project', 'npm:@acme/tool', true, false, 1],
  ]);
  await m.team.sync();
  expect(JSON.stringify([m.team.upstreams.npm.requests, m.team.upstreams.osv.requests])).not.toContain(
    'acme',
  );
});

test('it says which servers have a package, through which chain, and where that is not known', async () => {
  await using m = await machine({
    '.mcp.json': { mcpServers: { notes: NOTES, gone: { command: 'npx', args: ['gone-mcp'] } } },
  });
  const { stdout, code } = await m.box.census(['inventory', 'qs@<6.14']);
  expect(stdout).toMatch(
    /PASS +project +notes +npm:notes-mcp@1.0.0 +3 .*via notes-mcp@1.0.0 > express@5.0.0 > qs@6.13.0.*may have it too: npm:gone-mcp/s,
  );
  expect([code, (await m.census.inventory({ package: 'npm:qs@7' })).uses]).toEqual([0, []]);
});

test('a config that cannot be read keeps what was reported before', async () => {
  await using m = await machine();
  await m.census.sendInventory();
  m.box.write({ '.mcp.json': '{"mcpServers": {' });
  expect((await m.census.sendInventory()).errors).toHaveLength(1);
  expect(await m.team.machines()).toHaveLength(1);
  m.box.write({ '.mcp.json': { mcpServers: {} } });
  await m.census.sendInventory();
  expect(await m.team.machines()).toEqual([]);
});

test('a hook reports only if its flag or a system policy says so', async () => {
  await using m = await machine();
  const start = (name: string, ...flags: string[]) =>
    m.box.census(['hook', 'claude-code', ...flags], {
      input: '{"hook_event_name":"SessionStart"}',
      env: { CENSUS_MACHINE: name },
    });
  m.box.write({ 'census.toml': 'send_inventory = true' });
  await start('unasked');
  await start('by flag', '--send-inventory');
  m.box.write({ '../org.toml': 'send_inventory = true' });
  await m.box.census(['hook', 'claude-code'], {
    input: '{"hook_event_name":"SessionStart"}',
    env: { CENSUS_MACHINE: 'by policy', CENSUS_POLICY: join(m.box.root, 'org.toml') },
  });
  await vi.waitFor(async () => expect(await m.team.machines()).toEqual(['by flag', 'by policy']), {
    timeout: 30_000,
    interval: 300,
  });
});

test.skipIf(process.platform === 'win32')('the guide to a rollout runs as written', async () => {
  const guide = readFileSync(new URL('../../../docs/guides/roll-out-to-a-team.md', import.meta.url), 'utf8');
  const [keys, start, report, ask, alert] = [...guide.matchAll(/^```sh\n(.*?)^```/gms)].map(
    ([, block]) => block,
  );
  await using up = await startUpstreams();
  await using receiver = await startReceiver();
  publish(up);
  const shim = (bin: string) => `#!/bin/sh\nexec '${process.execPath}' '${bin}' "$@"\n`;
  using box = createSandbox(
    {
      '.mcp.json': { mcpServers: { notes: NOTES } },
      '../bin/census': shim(CLI_BIN),
      '../bin/census-server': shim(SERVER_BIN),
    },
    up.env,
  );
  for (const name of ['census', 'census-server']) chmodSync(join(box.root, 'bin', name), 0o755);
  const free = await startLoopback();
  await free.close();

  const onMachine = (block: string) =>
    `(unset CENSUS_POLICY; export CENSUS_HOME=$HOME/.census; cd '${box.project}'\n${block})`;
  const waitForServer = `trap 'kill $!; wait' EXIT; until grep -q listening server.log; do kill -0 $!; sleep 0.1; done`;
  const script = [keys, `{ ${start}} > server.log`, waitForServer, onMachine(report), onMachine(ask), alert]
    .join('\n')
    .replaceAll('https://census.example.com', free.url)
    .replace('https://hooks.slack.com/services/T000/B000/XXXX', receiver.url);
  const env = { ...box.env, PATH: `${box.root}/bin:${box.env.PATH}`, PORT: new URL(free.url).port };
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { cwd: box.root, env });

  expect(stdout).toMatch(/Reported 1 server.*server +org from.*1 server with npm:qs on 1 machine/s);
  expect(receiver.requests.map(({ body }) => JSON.parse(body))).toMatchObject([
    { type: 'fleet.test' },
    { type: 'fleet.block', data: { code: 'policy_denied', subject: 'npm:qs', machine_count: 1 } },
  ]);
});
