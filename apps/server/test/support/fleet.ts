import { randomBytes } from 'node:crypto';
import { createClient } from '@census/sdk';
import { startLoopback, startUpstreams } from '@census/testkit/upstreams';
import { Webhook } from 'standardwebhooks';
import { startTestServer } from './server.ts';

/** A reported npm server. Each dependency, as `name@version`, is brought in by the one before it. */
export function npmServer(name: string, dependencies: string[] = [], more = {}) {
  const packages = [`${name}@1.0.0`, ...dependencies].map((spec, index) => {
    const [, own, version] = /^(.+)@(.+)$/.exec(spec);
    return { ecosystem: 'npm', name: own, version, parent: index === 0 ? null : index - 1 };
  });
  return {
    ...{
      alias: name,
      clients: ['claude-code'],
      kind: 'npm',
      target: name,
      version: '1.0.0',
      decision: 'PASS',
    },
    ...{ private: false, pinned: true, locked: false, guarded: false, complete: true, packages, ...more },
  };
}

export const hostedServer = (url: string, more = {}) =>
  npmServer('hosted', [], { kind: 'remote', target: url, version: null, packages: [], ...more });

export const reportOf = (machine: string, servers: object[], project = 'app') => ({
  machine,
  projects: [{ id: project, name: project, servers }],
});

/** A webhook's receiver, which checks each message with the Standard Webhooks project's own library. */
export async function startReceiver() {
  const secret = `whsec_${randomBytes(24).toString('base64')}`;
  const server = await startLoopback(() => ({ body: 'ok' }));
  return {
    ...server,
    env: { CENSUS_WEBHOOK_URL: `${server.url}/hook/T0KEN`, CENSUS_WEBHOOK_SECRET: secret },
    events: () => server.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
    [Symbol.asyncDispose]: server.close,
  };
}

/** A server with upstreams, a receiver, a member and a reader. Its clock can be put forward. */
export async function startTeam(env: Record<string, string> = {}) {
  const [upstreams, receiver] = await Promise.all([startUpstreams(), startReceiver()]);
  for (const name of ['notes-mcp', 'wiki-mcp']) upstreams.npm.publish(name, '1.0.0');
  const clock = { ahead: 0 };
  const server = await startTestServer(
    { ...upstreams.env, ...receiver.env, ...env },
    () => Date.now() + clock.ahead,
  );
  const keys = { member: await server.key(0), reader: await server.key(0, { role: 'reader' }) };
  const clientOf = (key) => createClient({ url: server.url, apiKey: key['x-api-key'], retries: 0 });
  const [member, reader] = [clientOf(keys.member), clientOf(keys.reader)];
  const { fleet } = server.services;
  return {
    ...{ ...server, upstreams, receiver, clock, keys, clientOf, member, reader },
    report: (machine: string, servers: object[], project?: string) =>
      member.sendInventory(reportOf(machine, servers, project)),
    machines: async (query = {}) => (await reader.inventory(query)).uses.map(({ machine }) => machine),
    /** One round as the sync makes it. Resolves to all alerts so far, oldest first. */
    async sync() {
      while (!(await fleet.judge({ refresh: true })));
      return (await server.services.store.fleet.alerts(99)).map(({ event }) => event).reverse();
    },
    async [Symbol.asyncDispose]() {
      await server.close();
      await Promise.all([upstreams.close(), receiver.close()]);
    },
  };
}
