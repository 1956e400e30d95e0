import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Census, type CensusOptions, openCensus } from '@census/engine/project';
import { createSandbox } from '@census/testkit/programs';
import { startLoopback } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { ENTRIES, startCensus } from './support/census.ts';

const NOTES = { command: 'npx', args: ['-y', '@acme/notes@1.0.0'] };
const SCRIPT = { command: 'node', args: ['./tools/notes.js'] };
const DENY = '# Reviewed\ndeny = ["npm:@acme/notes"]\n';
const USER_FILE = '../home/.config/census/census.toml';

/** A server with the policy `org` as its default, and a machine that has a key for it. */
async function team(org: string, servers: object = { notes: NOTES }, others = {}, settings = {}) {
  const box = createSandbox({ '.mcp.json': { mcpServers: servers }, '../policies/org.toml': org, ...others });
  const folder = join(box.root, 'policies');
  const server = await startCensus({
    CENSUS_POLICY: join(folder, 'org.toml'),
    CENSUS_POLICY_DIR: folder,
    ...settings,
  });
  const env = { ...box.env, CENSUS_URL: server.url, CENSUS_API_KEY: (await server.key())['x-api-key'] };
  async function use<T>(work: (census: Census) => Promise<T>, options: Partial<CensusOptions> = {}) {
    const census = await openCensus({ cwd: box.project, env, ...options });
    return work(census).finally(census.close);
  }
  async function audit(options: Partial<CensusOptions> = {}, flags = {}) {
    const run = await use((census) => census.audit({ project: true, ...flags }), options);
    const { report } = run.files[0];
    return {
      ...run,
      ...report,
      exit_code: run.exit_code,
      decisions: report.entries.map(({ decision }) => decision),
    };
  }
  const hook = async (flags: string[], more = {}) => {
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'mcp__notes__run' });
    return (await box.census(['hook', 'claude-code', ...flags], { env: { ...env, ...more }, input })).stdout;
  };
  let stopping: Promise<unknown> | undefined;
  const stop = () => (stopping ??= server.close());
  return {
    ...{ box, server, env, use, audit, hook, stop },
    async rewrite(text: string) {
      writeFileSync(join(folder, 'org.toml'), text);
      await sleep(50);
    },
    [Symbol.asyncDispose]: () => stop().then(box[Symbol.dispose]),
  };
}

test.each([
  ['census.toml', 'private_scopes = ["@acme"]'],
  [USER_FILE, 'private_scopes = ["@acme"]\nallow = ["*"]\npermit_waivers = true'],
])('a line in %s does not lift a denial', async (path, text) => {
  await using t = await team(DENY, undefined, { [path]: text });
  const { entries, policy } = await t.audit();
  expect(entries[0].reasons[0].message).toContain("line 2 of the server's policy org denies");
  expect([entries[0].decision, policy.id]).toEqual([
    'BLOCK',
    `org+file:${path === USER_FILE ? 'user' : 'project'}`,
  ]);
});

test.each(['name:io.github.acme/notes', 'name:*.acme/*', 'npm:@acme/notes@1.*'])(
  'calling a package private does not hide it from %s',
  async (pattern) => {
    const servers = { notes: { command: 'npx', args: ['@acme/notes'] }, wiki: ENTRIES.pass };
    await using t = await team(`deny = ["${pattern}"]`, servers, {
      [USER_FILE]: 'private_scopes = ["@acme"]',
    });
    expect((await t.audit()).decisions).toEqual(['BLOCK', 'PASS']);
  },
);

test("a user's private names reach no upstream, though a higher layer overrules their allowing", async () => {
  await using t = await team('deny = ["npm:other"]', undefined, {
    [USER_FILE]: 'private_scopes = ["@acme"]',
  });
  const run = await t.audit(
    { env: { ...t.env, ...t.server.upstreams.env, CENSUS_OFFLINE: '' } },
    { strict: true },
  );
  expect([run.decisions, run.exit_code]).toEqual([['UNKNOWN'], 2]);
  expect(run.notices[0].message).toContain('still reach no public source');
  expect([...t.server.upstreams.npm.requests, ...t.server.upstreams.osv.requests]).toEqual([]);
});

test('the copy holds in an outage, without CENSUS_URL and under a broken file, until it is forgotten', async () => {
  await using t = await team(DENY);
  expect((await t.audit()).policy).toEqual({ id: 'org', digest: t.server.services.policies.get().digest });
  await t.stop();
  t.box.write({ [USER_FILE]: 'not toml' });
  expect(await t.hook([])).toContain('policy_denied');
  t.box.write({ [USER_FILE]: '' });
  const alone = { env: t.box.env };
  expect((await t.audit(alone)).decisions).toEqual(['BLOCK']);

  const shown = await t.box.census(['policy', 'show']);
  expect(shown.stdout).toMatch(/server +org from http:.*Denied\n +server org:2 +npm:@acme\/notes/s);
  expect((await t.box.census(['policy', 'forget'])).stdout).toContain(t.server.url);
  expect((await t.audit(alone)).decisions).toEqual(['REVIEW']);
});

test('with no copy and no server, only a hook that fails closed denies', async () => {
  await using t = await team(DENY);
  await t.stop();
  expect(await t.hook(['--fail-closed'])).toMatch(/"deny".*no copy/);
  expect(await t.hook([])).not.toContain('"deny"');
});

test('a server that hangs is waited for once, and the copy decides', async () => {
  await using t = await team(DENY);
  await t.audit();
  const silent = await startLoopback();
  await using _ = { [Symbol.asyncDispose]: silent.close };
  silent.fail('hang');
  const entry = { alias: 'notes', ...NOTES, disabled: false, envNames: [], headerNames: [] };
  const { audit } = await t.use((census) => census.admit(entry), { server: silent.url });
  expect([audit.decision, silent.requests.map(({ path }) => path)]).toEqual(['BLOCK', ['/v1/policy']]);
});

test('a damaged copy is an error until the server replaces it', async () => {
  await using t = await team(DENY);
  await t.audit();
  const folder = join(t.box.censusHome, 'server-policies');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{');
  await expect(t.audit({ env: t.box.env })).rejects.toMatchObject({ code: 'invalid_policy' });
  await t.audit();
  expect((await t.audit({ env: t.box.env })).decisions).toEqual(['BLOCK']);
});

test.each([
  ['allow = ["command:node ./tools/*"]', ['UNKNOWN', 'UNKNOWN', 'PASS'], true],
  ['allow = ["command:node ./tools/*"]\nresults.local_script = "block"', ['UNKNOWN', 'BLOCK', 'PASS'], true],
  [
    'allow_only = true\nallow = ["command:node ./tools/*", "command:npx * --read-only"]',
    ['UNKNOWN', 'BLOCK', 'PASS'],
    true,
  ],
  ['deny = ["command:* --read-only"]', ['UNKNOWN', 'UNKNOWN', 'BLOCK'], undefined],
])('command patterns are judged on the machine: %s', async (org, decisions, isAllowed) => {
  const notes = { ...NOTES, args: [...NOTES.args, '--read-only'] };
  await using t = await team(org, { script: SCRIPT, other: ENTRIES.unknown, notes });
  const run = await t.audit();
  expect([run.decisions, run.entries[0].allowed_by_policy]).toEqual([decisions, isAllowed]);
});

test('a changed file needs no restart, and a faulty or emptied one leaves the old in force', async () => {
  await using t = await team('# Nothing yet');
  expect((await t.audit()).decisions).toEqual(['PASS']);
  for (const text of [DENY, 'deny = [', '']) {
    await t.rewrite(text);
    expect((await t.audit()).decisions).toEqual(['BLOCK']);
  }
  expect(t.server.logs.filter((line) => line.includes('stays in force')).join()).toContain('org.toml:1');
  await t.rewrite('# Lifted');
  expect((await t.audit()).decisions).toEqual(['PASS']);
});

test("choosing a policy only tightens the key's own", async () => {
  const waiver =
    '[[waivers]]\nmatch = "*"\ncode = "known_malicious"\nadvisory = "MAL-2030-1"\nreason = "No"\nexpires = 2099-01-01';
  const others = {
    '../policies/ci.toml': `permit_waivers = true\n${DENY}`,
    '../policies/loose.toml': `deny = ["host:mcp.wiki.example"]\n${waiver}`,
  };
  const servers = { notes: NOTES, bad: ENTRIES.block, wiki: ENTRIES.pass };
  await using t = await team('', servers, others);
  const key = await t.server.key(null, { policy: 'ci' });
  const ask = async (policy_id?: string) => {
    const { body } = await t.server.ask('/v1/audit', { mcpServers: servers, policy_id }, key);
    return [body.policy.id, ...body.entries.map(({ decision }) => decision)];
  };
  expect(await ask()).toEqual(['ci', 'BLOCK', 'BLOCK', 'PASS']);
  expect(await ask('builtin:baseline')).toEqual(['ci+builtin:baseline', 'BLOCK', 'BLOCK', 'PASS']);
  expect(await ask('loose')).toEqual(['ci+loose', 'BLOCK', 'BLOCK', 'BLOCK']);
  expect(await t.server.read('/v1/stamp?name=io.github.acme/notes&policy_id=org', key)).toMatchObject({
    decision: 'BLOCK',
  });

  const options = { policy: 'loose', env: { ...t.env, CENSUS_API_KEY: key['x-api-key'] } };
  expect(await t.audit(options)).toMatchObject({
    policy: { id: 'ci+loose' },
    decisions: ['BLOCK', 'BLOCK', 'BLOCK'],
  });
  await t.stop();
  expect((await t.use((census) => census.showPolicy(), options)).deny).toHaveLength(2);
});

test('a waiver names its approver and its ticket', async () => {
  const waiver = `[[waivers]]\nmatch = "*"\ncode = "known_malicious"\nadvisory = "MAL-2030-1"\nreason = "A test"
expires = 2099-01-01\napproved_by = "security"\nticket = "SEC-12"`;
  await using t = await team(waiver, { bad: ENTRIES.block });
  const { reasons } = (await t.audit()).entries[0];
  expect(reasons.find(({ waiver }) => waiver).waiver).toMatchObject({
    approved_by: 'security',
    ticket: 'SEC-12',
  });
});

test('a refresh reaches the server, and one over the limit says so', async () => {
  await using t = await team('', undefined, {}, { CENSUS_REFRESHES_PER_HOUR: '1' });
  await t.audit();
  t.server.upstreams.osv.advise({ id: 'MAL-2030-2', name: '@acme/notes' });
  expect((await t.audit()).decisions).toEqual(['PASS']);
  expect(await t.audit({}, { refresh: true })).toMatchObject({ decisions: ['BLOCK'], notices: [] });
  expect((await t.audit({}, { refresh: true })).notices).toMatchObject([{ code: 'refresh_limited' }]);
});

test("only a member or a reader gets a policy's text, and only until the key expires", async () => {
  let time = Date.now();
  await using server = await startCensus({ CENSUS_FREE_KEY_CREDITS: '5' }, () => time);
  const visitor = { 'x-api-key': (await server.ask('/v1/keys', {})).body.key };
  const expiring = await server.key(null, { expiresAt: time + 1000 });
  const statuses = () =>
    Promise.all([{}, visitor, expiring].map(async (key) => (await server.get('/v1/policy', key)).status));
  expect(await statuses()).toEqual([401, 403, 200]);
  time += 1000;
  expect(await statuses()).toEqual([401, 403, 401]);
  expect(await server.read('/v1/account', expiring)).toMatchObject({ reason: 'key_expired' });
});
