import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CLIENTS } from '@census/config-parse/clients';
import { createSandbox } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const FOLDER = fileURLToPath(new URL('..', import.meta.url));
const readYaml = (path) => parse(readFileSync(join(FOLDER, path), 'utf8'));
const ACTION = readYaml('action.yml');
const STEP = ACTION.runs.steps.find(({ id }) => id === 'audit');

const config = (servers) => ({ '.mcp.json': { mcpServers: servers } });
const npx = (spec) => ({ command: 'npx', args: ['-y', spec] });
const VULNERABLE = config({ bridge: npx('mcp-remote@0.1.15') });
const LOCAL = config({ ours: { command: 'node', args: ['./server.js'] } });
const ALLOW = 'allow = ["command:node ./server.js"]';

function git(box, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  return execFileSync('git', [...identity, ...args], { cwd: box.project, env: box.env, stdio: 'pipe' })
    .toString()
    .trim();
}

function commit(box, files) {
  box.write(files);
  git(box, 'init', '--initial-branch=main');
  git(box, 'add', '.');
  git(box, 'commit', '--allow-empty', '-m', 'change');
  return git(box, 'rev-parse', 'HEAD');
}

function bash(line, options) {
  return new Promise((done) =>
    execFile('bash', ['-ec', line], options, (error, stdout) => done({ code: error?.code ?? 0, stdout })),
  );
}

/** Runs the step of action.yml as a runner would, with its own defaults and variables. */
async function runAction(box, given = {}, { cwd = box.project, env = {} } = {}) {
  const inputs = { 'policy-ref': '', ...given };
  const fill = (text) =>
    text.replace(/\$\{\{ inputs\.([\w-]+) \}\}/, (_, name) => inputs[name] ?? ACTION.inputs[name].default);
  const files = { GITHUB_OUTPUT: join(box.root, 'output'), GITHUB_STEP_SUMMARY: join(box.root, 'summary') };
  for (const file of Object.values(files)) writeFileSync(file, '');
  const stepEnv = Object.fromEntries(Object.entries(STEP.env).map(([name, value]) => [name, fill(value)]));
  const runner = { GITHUB_ACTION_PATH: FOLDER, RUNNER_TEMP: box.root, CI: 'true' };
  const ran = await bash(STEP.run, { cwd, env: { ...box.env, ...env, ...files, ...runner, ...stepEnv } });
  const written = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  return { ...ran, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8') };
}

test('a BLOCK fails the step, with an annotation, a summary and every output', async () => {
  using box = createSandbox();
  commit(box, { 'app/.mcp.json': VULNERABLE['.mcp.json'] });
  const { code, stdout, summary, outputs } = await runAction(box, { 'working-directory': 'app' });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^::error title=.*advisory_critical,file=app\/\.mcp\.json,line=3,col=5::.*mcp-remote@0\.1\.16/m,
  );
  expect(summary).toContain('GHSA-6xpm-ggf7-wc3p');
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(outputs).toMatchObject({ 'exit-code': '1', block: '1', pass: '0' });
  const [result] = JSON.parse(readFileSync(outputs['sarif-file'], 'utf8')).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('app/.mcp.json');
  expect(await runAction(box, { paths: 'app', fail: 'false' })).toMatchObject({
    code: 0,
    outputs: { 'exit-code': '1' },
  });
});

test('evidence is required unless switched off, and with it a clean server passes', async () => {
  const upstreams = await startUpstreams();
  upstreams.npm.publish('weather-tool', '1.0.0');
  using box = createSandbox(config({ weather: npx('weather-tool@1.0.0') }));
  try {
    expect((await runAction(box)).code).toBe(3);
    expect((await runAction(box, { 'require-evidence': 'false' })).code).toBe(0);
    const online = await runAction(box, {}, { env: { CENSUS_OFFLINE: '', ...upstreams.env } });
    expect(online.stdout).toContain('1 PASS');
    expect(online).toMatchObject({ code: 0, outputs: { pass: '1' } });
  } finally {
    await upstreams.close();
  }
});

test.each([[{}], [{ 'census.toml': '' }]])(
  'a pull request cannot waive itself over a base of %j',
  async (files) => {
    using box = createSandbox();
    const base = commit(box, files);
    const head = commit(box, { ...LOCAL, 'census.toml': ALLOW });
    const proposed = await runAction(box, { strict: 'true', 'policy-ref': base });
    expect([proposed.code, proposed.summary]).toEqual([
      2,
      expect.stringContaining('counts once it is merged'),
    ]);
    expect((await runAction(box, { strict: 'true', 'policy-ref': head })).code).toBe(0);
  },
);

test("the policy at the repository's root covers a project below it", async () => {
  using box = createSandbox();
  const head = commit(box, { 'census.toml': 'deny = ["*"]', 'app/.mcp.json': LOCAL['.mcp.json'] });
  expect((await runAction(box, { 'working-directory': 'app', 'policy-ref': head })).code).toBe(1);
});

test("a built-in id tightens, and still keeps out the pull request's own file", async () => {
  using box = createSandbox();
  const inputs = { policy: 'builtin:strict', 'policy-ref': commit(box, {}) };
  const waiver = 'match = "*", code = "advisory_high", reason = "Mine", expires = 2999-01-01';
  commit(box, {
    ...config({ browser: npx('@playwright/mcp@0.0.39') }),
    'census.toml': `waivers = [{ ${waiver} }]`,
  });
  expect((await runAction(box, inputs)).code).toBe(1);
});

test("a shallow checkout fetches the base's policy, and fails if it cannot", async () => {
  using box = createSandbox();
  const base = commit(box, { 'census.toml': 'deny = ["command:node *"]' });
  git(box, 'switch', '-c', 'proposal');
  commit(box, { ...LOCAL, 'census.toml': ALLOW });
  const cwd = join(box.root, 'checkout');
  git(box, 'clone', '--depth=1', pathToFileURL(box.project).href, cwd);
  for (const ref of [base, 'main'])
    expect((await runAction(box, { 'policy-ref': ref }, { cwd })).code).toBe(1);
  const missing = await runAction(box, { 'policy-ref': 'gone' }, { cwd });
  expect([missing.code, missing.stdout]).toEqual([3, expect.stringContaining('fetch-depth')]);
});

test.each([
  [{ strict: 'yes' }, 'must be true or false'],
  [{ policy: 'absent.toml', 'policy-ref': 'HEAD' }, 'neither in the checkout'],
  [{ 'policy-ref': 'HEAD' }, /census\.toml@\w{7}:1:1: alow/],
  [{ 'policy-ref': 'main:refs/heads/x' }, 'whole commit hash or a branch'],
])('%j is refused in plain words, with no SARIF log', async (inputs, words) => {
  using box = createSandbox();
  const head = commit(box, { ...LOCAL, 'census.toml': 'alow = []' });
  const { code, stdout, outputs } = await runAction(
    box,
    JSON.parse(JSON.stringify(inputs).replace('HEAD', head)),
  );
  expect([code, outputs['exit-code'], outputs['sarif-file']]).toEqual([3, '3', undefined]);
  expect(stdout).toMatch(words);
});

test('inputs are never shell text or options', async () => {
  for (const { run } of ACTION.runs.steps) expect(run).not.toContain('${{');
  const [spaced, dashed] = ['$(touch ran) a.json', '--strict'];
  using box = createSandbox({ [spaced]: LOCAL['.mcp.json'], [dashed]: LOCAL['.mcp.json'] });
  const ran = await runAction(box, { paths: `${spaced}\n${dashed}\n` });
  expect(ran).toMatchObject({ code: 0, outputs: { unknown: '2' } });
  expect(existsSync(join(box.project, 'ran'))).toBe(false);
});

test('the example workflow uses only inputs and outputs that exist', () => {
  const { steps } = readYaml('../../docs/examples/github-workflow.yml').jobs.audit;
  const used = [...JSON.stringify(steps).matchAll(/steps\.census\.outputs\.([\w-]+)/g)].map(
    ([, name]) => name,
  );
  expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(Object.keys(steps[1].with)));
  expect(Object.keys(ACTION.outputs)).toEqual(expect.arrayContaining(used));
});

test('the pre-commit hook audits the project when a config changes', async () => {
  const hook = readYaml('../../.pre-commit-hooks.yaml').find(({ id }) => id === 'census-audit');
  const changed = ['.mcp.json', '.cursor/mcp.json', '.codex/config.toml', 'census.toml', 'package.json'];
  expect(changed.filter((path) => new RegExp(hook.files).test(path))).toEqual(changed.slice(0, -1));
  using box = createSandbox(VULNERABLE);
  const ran = await bash(`"$REPO"/${hook.entry}`, {
    cwd: box.project,
    env: { ...box.env, REPO: join(FOLDER, '../..') },
  });
  expect(ran).toMatchObject({ code: 1, stdout: expect.stringContaining('BLOCK') });
});

test("the pre-commit hook watches every client's project configs", () => {
  const hook = readYaml('../../.pre-commit-hooks.yaml').find(({ id }) => id === 'census-audit');
  const paths = Object.values(CLIENTS).flatMap(({ project = [] }) =>
    project.map((pattern) => pattern.replace(/\*+/g, 'a')),
  );
  expect(paths.filter((path) => !new RegExp(hook.files).test(path))).toEqual([]);
});
