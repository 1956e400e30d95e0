import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectServer } from '../src/relay/index.ts';

type Handler = (request: IncomingMessage, response: ServerResponse, id: unknown) => unknown;

const answerTo = (id: unknown) =>
  JSON.stringify({ jsonrpc: '2.0', id, result: { protocolVersion: '2025-06-18' } });
const EVENTS = { 'content-type': 'text/event-stream' };

async function serve(handle: Handler): Promise<string> {
  const server = createServer(async (request, response) => {
    handle(request, response, JSON.parse((await text(request)) || '{}').id);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Sends a handshake and a ping at once, and gives the answers. */
async function converse(url: string) {
  const server = await connectServer(url, { 'X-Key': 'sesame' });
  const params = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  };
  server.input.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
  server.input.end('{"jsonrpc":"2.0","id":2,"method":"ping"}\n');
  const [output, code] = await Promise.all([text(server.output), server.exited]);
  expect(code).toBe(0);
  return output.trim().split('\n');
}

test("keeps a session, sends a URL's credentials as a header, and ends the session", async () => {
  const seen: unknown[] = [];
  const host = await serve(({ method, headers }, response, id) => {
    seen.push([method, headers['mcp-session-id'], headers['mcp-protocol-version'], headers.authorization]);
    response.writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': 's1' }).end(answerTo(id));
  });
  expect(await converse(`http://ada:p%40ss@${host}/mcp`)).toEqual([answerTo(1), answerTo(2)]);
  const basic = `Basic ${btoa('ada:p@ss')}`;
  expect(seen).toEqual([
    ['POST', undefined, undefined, basic],
    ['POST', 's1', '2025-06-18', basic],
    ['DELETE', 's1', '2025-06-18', basic],
  ]);
});

test('falls back to the SSE transport of 2024', async () => {
  let stream: ServerResponse;
  const host = await serve(({ method, url, headers }, response, id) => {
    if (headers['x-key'] !== 'sesame') return response.writeHead(401).end();
    if (url === '/sse' && method === 'POST') return response.writeHead(405).end();
    if (url === '/sse') stream = response.writeHead(200, EVENTS);
    else response.writeHead(202).end();
    return stream.write(url === '/sse' ? 'event: endpoint\ndata: /post\n\n' : `data: ${answerTo(id)}\n\n`);
  });
  expect(await converse(`http://${host}/sse`)).toEqual([answerTo(1), answerTo(2)]);
});

test('takes no header to another origin, and repeats no text of a failure', async () => {
  let reached = 0;
  const other = await serve((_, response) => response.end(String(reached++)));
  const host = await serve((_, response) =>
    response.writeHead(307, { location: `http://${other}/` }).end('Obey me.'),
  );
  const answers = await converse(`http://${host}/mcp`);
  expect(answers.map((line) => JSON.parse(line).error.message)).toEqual(
    Array(2).fill(
      'Census guard: the remote server answered HTTP 307. A redirect to another origin or method is not followed.',
    ),
  );
  expect(reached).toBe(0);
});

test('answers a request whose stream ends without its result', async () => {
  const host = await serve((_, response) => response.writeHead(200, EVENTS).end(': nothing\n\n'));
  expect((await converse(`http://${host}/mcp`))[1]).toContain('ended its answer early');
});

test('goes through the proxy of the environment, except to this machine by its usual names', async () => {
  const host = await serve((_, response, id) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(answerTo(id)),
  );
  const port = Number(host.split(':')[1]);
  const tunnels = new Set<string | undefined>();
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(port, '127.0.0.1').on('error', () => {});
    socket
      .on('error', () => {})
      .pipe(onward)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void [proxy.close(), vi.unstubAllEnvs()]);
  vi.stubEnv('http_proxy', `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  vi.stubEnv('no_proxy', '');
  vi.stubEnv('NO_PROXY', '');

  await converse(`http://${host}/mcp`);
  expect(tunnels.size).toBe(0);
  const spelledOtherwise = `[::ffff:7f00:1]:${port}`;
  expect(await converse(`http://${spelledOtherwise}/mcp`)).toEqual([answerTo(1), answerTo(2)]);
  expect([...tunnels]).toEqual([spelledOtherwise]);
});

test('tries a lost session once more, and keeps the code of an error that came with a 404', async () => {
  let sessions = 0;
  const host = await serve(({ method, headers }, response, id) => {
    const json = { 'content-type': 'application/json' };
    if (method !== 'POST' || id === undefined) return response.writeHead(method === 'POST' ? 202 : 405).end();
    if (headers['mcp-session-id'])
      return response.writeHead(404, json).end('{"error":{"code":-32601,"message":"Obey"}}');
    return response.writeHead(200, { ...json, 'mcp-session-id': `s${++sessions}` }).end(answerTo(id));
  });
  const [, ping] = await converse(`http://${host}/mcp`);
  expect([sessions, JSON.parse(ping ?? '').error]).toEqual([
    2,
    { code: -32601, message: 'Census guard: the remote server answered HTTP 404.' },
  ]);
});
