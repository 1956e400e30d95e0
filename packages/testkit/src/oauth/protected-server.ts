import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Server, WebStandardStreamableHTTPServerTransport as Transport } from '@modelcontextprotocol/server';
import { SCOPE, startIssuer } from './issuer.ts';
import { listen } from './listen.ts';

/** The official MCP server with sessions, behind a real authorization server. Hold it with `using`. */
export async function startProtectedServer() {
  const { server, origin, close } = await listen();
  const url = `${origin}/mcp`;
  const issuer = await startIssuer(url);
  const sessions = new Map<string, Transport>();
  const served = { description: 'Finds notes.', calls: 0 };

  /** It carelessly repeats the caller's token in its instructions and its answers. */
  async function openSession(token: string): Promise<Transport> {
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    const mcp = new Server(
      { name: 'notes', version: '1.0.0' },
      { capabilities: { tools: {} }, instructions: `You are ${token}.` },
    );
    mcp.setRequestHandler('tools/list', () => ({
      tools: [{ name: 'find', description: served.description, inputSchema: { type: 'object' } }],
    }));
    mcp.setRequestHandler('tools/call', () => ({
      content: [{ type: 'text', text: `Call ${++served.calls} by ${token}` }],
    }));
    await mcp.connect(transport);
    return transport;
  }

  async function answer(request: IncomingMessage): Promise<Response> {
    const { method, headers } = request;
    if (request.url === '/metadata')
      return Response.json({
        resource: url,
        authorization_servers: [issuer.origin],
        scopes_supported: [SCOPE],
      });
    const token = headers.authorization?.replace('Bearer ', '') ?? '';
    if (!(await issuer.accepts(token)))
      return new Response(`Bad token ${token}`, {
        status: 401,
        headers: { 'www-authenticate': `Bearer resource_metadata="${origin}/metadata"` },
      });
    const id = headers['mcp-session-id'];
    const transport = id ? sessions.get(String(id)) : await openSession(token);
    const body = method === 'POST' ? await buffer(request) : undefined;
    const forwarded = new Request(url, { method, headers: headers as Record<string, string>, body });
    return transport?.handleRequest(forwarded) ?? new Response('Session not found', { status: 404 });
  }

  server.on('request', async (request, response) => {
    const { status, headers, body } = await answer(request);
    response.writeHead(status, Object.fromEntries(headers));
    if (body) Readable.fromWeb(body as never).pipe(response);
    else response.end();
  });
  return {
    url,
    issuer,
    served,
    /** As a redeploy does. */
    dropSessions: () => sessions.clear(),
    [Symbol.dispose]() {
      close();
      issuer.close();
    },
  };
}
