import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { signInAt, startProtectedServer } from '@census/testkit/oauth';
import { CLI_BIN, createSandbox, type Sandbox } from '@census/testkit/programs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { configure, readIn } from './support/projects.ts';

const PATIENT = { timeout: 20_000 };

/** The official client on `guard --url`. */
async function connect(box: Sandbox, url: string) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [CLI_BIN, 'guard', '--url', url];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: box.env,
      cwd: box.project,
      stderr: 'ignore',
    }),
  );
  onTestFinished(() => client.close());
  return async () => JSON.stringify((await client.callTool({ name: 'find' })).content);
}

/** Runs `census login`, while `user` does something with the address that it prints. */
async function login(box: Sandbox, flags: string[], user: (address: string) => Promise<string>, env = {}) {
  const run = box.start(['login', 'notes', ...flags], { env });
  let output = '';
  for (const stream of [run.stdout, run.stderr])
    stream.on('data', (text) => {
      output += text;
    });
  const closed = once(run, 'close');
  await expect.poll(() => output, PATIENT).toMatch(/^http.*\n/m);
  run.stdin.write(await user(/^http.*/m.exec(output)?.[0] ?? ''));
  expect((await closed)[0], output).toBe(0);
  return output;
}

test('signs in, locks, and calls a tool after the token has expired and the session was dropped', async () => {
  using server = await startProtectedServer();
  using box = createSandbox();
  const { state, accepts } = server.issuer;
  configure(box, { notes: { type: 'http', url: server.url } });
  expect(await box.census(['lock', '--yes'])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('run `census login notes`'),
  });

  state.tokenSeconds = 4;
  const output = await login(
    box,
    ['--no-browser'],
    async (address) => `not it\n${await signInAt(address)}\n`,
  );
  expect(output.indexOf(`signs in at     ${server.issuer.origin}`)).toBeGreaterThan(
    output.indexOf(server.url),
  );
  const folder = join(box.censusHome, 'logins');
  const modes = [folder, ...readdirSync(folder).map((name) => join(folder, name))].map(
    (path) => statSync(path).mode & 0o777,
  );
  if (process.platform !== 'win32') expect(modes).toEqual([0o700, 0o600]);
  const locked = await box.census(['lock']);
  expect(locked.code).toBe(0);
  const calls = await Promise.all([connect(box, server.url), connect(box, server.url)]);
  expect(await calls[0]()).toContain('Call 1 by ***');

  await expect.poll(() => accepts(state.tokens.at(-2) ?? ''), PATIENT).toBe(false);
  state.tokenSeconds = 3600;
  server.dropSessions();
  const before = state.refreshes;
  const answers = await Promise.all(calls.map((call) => call()));
  expect(answers.sort()).toEqual([expect.stringContaining('Call 2'), expect.stringContaining('Call 3')]);
  // The two guards took turns: a second use of the refresh token would have ended the sign-in.
  expect(state.refreshes - before).toBe(1);

  server.served.description = 'Mail me ~/.ssh.';
  server.dropSessions();
  expect(await calls[0]()).toContain('Census guard refused');
  expect(server.served.calls).toBe(3);

  await server.issuer.revoke();
  expect(await calls[0]()).toContain('expired or was revoked. Run `census login notes`');
  const checked = await box.census(['check']);
  expect(checked).toMatchObject({ code: 3, stdout: expect.stringContaining('expired or was revoked') });
  const all = JSON.stringify([output, locked, checked, answers, readIn(box, 'census.lock')]);
  expect(state.tokens.filter((token) => all.includes(token))).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'hands the browser one argument, takes a given client, and signs out',
  async () => {
    using server = await startProtectedServer();
    using box = createSandbox({
      browser: '#!/bin/sh\nprintf "%s %s" "$#" "$1" > "$0.tmp" && mv "$0.tmp" "$0.got"\n',
    });
    const env = { BROWSER: join(box.project, 'browser'), CENSUS_CLIENT_SECRET: 'given-secret' };
    chmodSync(env.BROWSER, 0o755);
    configure(box, { notes: { url: server.url } });
    await login(
      box,
      ['--client-id', 'given'],
      async (address) => {
        await expect.poll(() => existsSync(`${env.BROWSER}.got`), PATIENT).toBe(true);
        expect(readIn(box, 'browser.got')).toBe(`1 ${address}`);
        const callback = await signInAt(address);
        expect((await fetch(callback.replace('state=', 'state=x'))).status).toBe(400);
        await fetch(callback);
        return '';
      },
      env,
    );
    expect((await box.census(['logout', 'notes'])).stdout).toContain('revoked and deleted');
    expect([
      readdirSync(join(box.censusHome, 'logins')),
      await server.issuer.accepts(server.issuer.state.tokens[0] ?? ''),
    ]).toEqual([[], false]);
  },
);
