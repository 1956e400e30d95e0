// A client with a lock, whose audits go through a Census server.
import { startLoopback } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { APPROVED, colours, withLockedMail } from '../../../packages/engine/test/project/frozen-support.ts';
import { reasonOf } from '../../../packages/engine/test/project/support.ts';
import { startTestServer } from './support/server.ts';

test("judges what is locked beside a fresh install, and sends the user's key to no server of the project's", async () => {
  await using machine = await withLockedMail();
  await using server = await startTestServer(machine.up.env);
  Object.assign(machine.env, { CENSUS_URL: server.url, CENSUS_API_KEY: (await server.key())['x-api-key'] });
  const entry = JSON.parse(machine.read('.mcp.json')).mcpServers.s;
  const malwareAdvice = async () =>
    reasonOf(await machine.audit(entry, { refresh: true }), 'known_malicious').advice;

  const other = await startLoopback(() => ({ status: 404 }));
  machine.configure({ s: { ...entry, args: entry.args.toSpliced(1, 0, '--server', other.url) } });
  const asked = await machine.ask();
  await other.close();
  expect(asked).toMatchObject({ said: APPROVED, stderr: expect.stringContaining('--server') });
  expect(other.requests).toEqual([]);

  machine.npm('colours@1.0.1', colours('1.0.1'));
  machine.malware('colours', '1.0.1');
  expect(await malwareAdvice()).toContain('the guard has not run it');
  machine.malware('colours', '1.0.0');
  expect(await malwareAdvice()).toContain('`census update`');
  expect((await machine.check()).servers[0].status).toBe('blocked');
});
