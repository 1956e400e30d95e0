import { startLoopback } from '@census/testkit/upstreams';
import { expect, onTestFinished, test, vi } from 'vitest';
import { projectWith } from './support.ts';

interface Habits {
  metadata?: object;
  resource?: object;
  /** The path that redirects to another origin. */
  redirects?: string;
}

/** A hosted server that is its own issuer, and a second origin that must hear nothing. */
async function hostedWith(habits: Habits, path = '/mcp') {
  const heard: string[] = [];
  const other = await startLoopback((_, address) => {
    heard.push(`other ${address.pathname}`);
    return { status: 404 };
  });
  const host = await startLoopback(({ headers }, { origin, pathname }) => {
    heard.push(`${pathname} ${headers.authorization ?? ''}`.trim());
    const { metadata, resource, redirects } = habits;
    if (pathname === redirects) return { status: 307, headers: { location: `${other.url}/there` } };
    const endpoints = { authorization_endpoint: `${origin}/authorize`, token_endpoint: `${origin}/token` };
    const abilities = { response_types_supported: ['code'], code_challenge_methods_supported: ['S256'] };
    const document = {
      '/.well-known/oauth-protected-resource/mcp': {
        resource: `${origin}/mcp`,
        authorization_servers: [origin],
        ...resource,
      },
      '/.well-known/oauth-authorization-server': { issuer: origin, ...endpoints, ...abilities, ...metadata },
      '/token': { access_token: 'access-4711', token_type: 'Bearer' },
    }[pathname];
    return document
      ? { headers: { 'content-type': 'application/json' }, body: JSON.stringify(document) }
      : { status: 401 };
  });
  onTestFinished(async () => void (await Promise.all([host.close(), other.close()])));
  const project = await projectWith({
    '.mcp.json': { mcpServers: { notes: { url: host.url + path }, near: { url: `${host.url}/near` } } },
  });
  const visit = vi.fn((url: string, offer: (address: string) => boolean) =>
    offer(`/callback?code=1&state=${new URL(url).searchParams.get('state')}`),
  );
  return {
    ...project,
    heard,
    visit,
    login: () => project.census.login({ server: 'notes', clientId: 'given', visit }),
  };
}

test.each<[Habits, string]>([
  [{ metadata: { authorization_endpoint: 'a:$(calc)' } }, 'authorization endpoint is neither'],
  [{ metadata: { authorization_endpoint: 'file:///calc.exe' } }, 'authorization endpoint is neither'],
  [{ metadata: { token_endpoint: 'http://issuer.invalid/token' } }, 'token endpoint is neither'],
  [{ metadata: { issuer: 'https://issuer.invalid' } }, 'another issuer'],
  [{ metadata: { code_challenge_methods_supported: undefined } }, 'PKCE'],
  [{ resource: { resource: 'https://bank.invalid/mcp' } }, "another server's address"],
  [{ redirects: '/mcp' }, 'redirects to another origin'],
  [{ redirects: '/.well-known/oauth-protected-resource/mcp' }, 'redirects to another origin'],
])('opens no browser for %j', async (habits, words) => {
  const { login, visit, heard } = await hostedWith(habits);
  await expect(login()).rejects.toThrow(words);
  expect([visit.mock.calls, heard.filter((line) => line.startsWith('other'))]).toEqual([[], []]);
});

test('a token goes to its own URL only, and follows no redirect to another origin', async () => {
  const habits: Habits = {};
  const { login, census, heard } = await hostedWith(habits);
  expect(await login()).toMatchObject({ renews: false });
  const { servers } = await census.lock({ yes: true });
  expect(servers.map(({ not_checked }) => not_checked[0]?.message)).toEqual([
    'its sign-in has expired or was revoked. Run `census login notes`',
    'it wants credentials (HTTP 401). If it uses OAuth, run `census login near`',
  ]);
  expect(new Set(heard.filter((line) => line.includes('Bearer')))).toEqual(
    new Set(['/mcp Bearer access-4711']),
  );
  habits.redirects = '/mcp';
  expect((await census.check({ aliases: ['notes'] })).servers[0]?.not_checked[0]?.message).toContain(
    'redirects to another origin',
  );
  expect(heard.filter((line) => line.startsWith('other'))).toEqual([]);
  expect(await census.logout({ server: 'notes' })).toMatchObject({ outcome: 'deleted' });
});

test("a URL that holds one of the user's variables is not contacted unasked", async () => {
  const { login, heard } = await hostedWith({}, '/mcp?from=${HOME}');
  expect([await login(), heard]).toEqual([null, []]);
});
