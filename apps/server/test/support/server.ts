import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKey } from '@census/meter';
import { startServer } from '../../src/server.ts';

/** The server in this process, on a loopback port and a store of its own. Offline unless CENSUS_SOURCES is given. */
export async function startTestServer(env: Record<string, string> = {}, now = Date.now) {
  const home = mkdtempSync(join(tmpdir(), 'census-server-'));
  const logs: string[] = [];
  const server = await startServer({
    env: {
      PORT: '0',
      HOME: home,
      CENSUS_HOME: home,
      ...(!env.CENSUS_SOURCES && { CENSUS_OFFLINE: '1' }),
      ...env,
    },
    logTo: { write: (line) => void logs.push(line) },
    now,
  });
  const close = async () => {
    await server.close();
    rmSync(home, { recursive: true, force: true });
  };
  return {
    ...server,
    home,
    logs,
    get: (path: string, headers: Record<string, string> = {}) => fetch(server.url + path, { headers }),
    /** Text and bytes are sent as they are, anything else as JSON. */
    post: (path: string, body: unknown, headers: Record<string, string> = {}) =>
      fetch(server.url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      }),
    /** A new key, as request headers. Null credits make it unlimited. */
    async key(credits: number | null = null, more: Partial<Parameters<typeof createKey>[1]> = {}) {
      const { secret } = await createKey(server.services.store.meter, { credits, now: now(), ...more });
      return { 'x-api-key': secret };
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
