import { CensusError } from '@census/core';
import { createToolServer } from '@census/mcp-tools';
import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  SUPPORTED_PROTOCOL_VERSIONS,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { readJson } from '../http/body.ts';
import { callerOf, refuseForeignOrigin } from '../http/caller.ts';
import { auditFailure, type Failure, failureOf } from '../http/failure.ts';
import type { Services } from '../services.ts';

const MAX_BODY_BYTES = 1024 * 1024;

const VERSIONS = [...new Set(['2026-07-28', ...SUPPORTED_PROTOCOL_VERSIONS])];

const RPC_CODES: Record<string, number> = {
  invalid_json: -32700,
  invalid_encoding: -32700,
  unsupported_protocol_version: -32022,
  rate_limited: -31429,
};

/** Serves the tools of `areas`, with no session. */
export function mcpArea({ version, meter, settings }: Services, areas: Area[]): Area {
  const statuses = Object.assign(
    { unsupported_protocol_version: 400 },
    ...areas.map((area) => area.statuses),
  );

  const routes = createRoutes().post('/mcp', async (c) => {
    refuseForeignOrigin(c);
    const caller = await callerOf(c);
    const message = await readJson(c, Math.max(MAX_BODY_BYTES, settings.maxBodyBytes));
    c.set('rpcId', idOf(message));
    await meter.take(settings.buckets.api, `ip:${caller.address}`);
    if (Array.isArray(message))
      throw new CensusError('invalid_request', 'Send one JSON-RPC message per request.');

    let refusal: unknown;
    const describeError = (error: unknown) => {
      const failure = failureOf(c, error, statuses);
      // What passes by waiting is the transport's refusal; the rest is the tool's own answer.
      if (failure.status === 503 || failure.details.reason === 'bucket_empty') refusal = error;
      return auditFailure(c, failure);
    };
    const tools = areas.flatMap((area) => area.tools?.(caller) ?? []);
    const response = await exchange(c, message, () => createToolServer({ version, tools, describeError }));
    if (refusal) throw refusal;
    return response;
  });

  return { routes, statuses, answerFailure, paths: { '/mcp': MCP_PATH } };
}

async function exchange(
  c: AppContext,
  parsedBody: unknown,
  createServer: () => McpServer,
): Promise<Response> {
  // Every answer is JSON, so a client need not also accept an event stream.
  const headers = new Headers(c.req.raw.headers);
  headers.set('accept', 'application/json, text/event-stream');
  headers.set('content-type', 'application/json');
  const request = new Request(c.req.url, { method: 'POST', headers });

  if (!(await isLegacyRequest(request, parsedBody))) {
    const handler = createMcpHandler(createServer, { legacy: 'reject', maxSubscriptions: 0 });
    const response = await handler.fetch(request, { parsedBody });
    const listsVersions = Object(parsedBody).method === 'server/discover' || response.status === 400;
    return listsVersions ? withAllVersions(response) : response;
  }
  refuseUnknownVersion(c.req.header('mcp-protocol-version'));
  // The handler's own fallback for older clients always answers with an event stream.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const server = createServer();
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}

/** The SDK's handler lists only its own version, and knows nothing of the older ones that this route serves. */
async function withAllVersions(response: Response): Promise<Response> {
  if (!response.headers.get('content-type')?.includes('json')) return response;
  const { result, error, ...rest } = Object(await response.json());
  if (result?.supportedVersions) result.supportedVersions = VERSIONS;
  if (error?.data?.supported) error.data.supported = VERSIONS;
  return Response.json({ ...rest, result, error }, { status: response.status });
}

/** The older transport would refuse it too, but under a code that names no cause. */
function refuseUnknownVersion(requested: string | undefined): void {
  if (requested === undefined || VERSIONS.includes(requested)) return;
  throw new CensusError('unsupported_protocol_version', 'This protocol version is not served.', {
    details: { supported: VERSIONS, requested },
  });
}

function idOf(message: unknown): string | number | undefined {
  const id = (message as { id?: unknown } | null)?.id;
  return typeof id === 'string' || typeof id === 'number' ? id : undefined;
}

function answerFailure(
  c: AppContext,
  { status, code, message, details, retryAfterSeconds }: Failure,
): Response {
  const rpcCode = RPC_CODES[code] ?? (status >= 500 ? -32603 : -32600);
  const error = { code: rpcCode, message, data: { ...details, error: code, retryAfterSeconds } };
  return c.json({ jsonrpc: '2.0', id: c.get('rpcId') ?? null, error }, status);
}

const rpc = (description: string) => ({
  description,
  content: { 'application/json': { schema: { type: 'object' } } },
});

const MCP_PATH = {
  post: {
    summary: 'The Census tools over MCP',
    description:
      'Streamable HTTP without sessions; every answer is JSON. Speaks 2026-07-28, and 2025-11-25, 2025-06-18 and 2025-03-26 after `initialize`.',
    requestBody: { required: true, ...rpc('One JSON-RPC 2.0 request or notification') },
    responses: {
      200: rpc('The JSON-RPC response'),
      202: { description: 'The notification was accepted' },
      400: rpc(
        'Not JSON (-32700), not a request (-32600), a header disagrees (-32020) or an unknown version (-32022)',
      ),
      401: rpc('The key is wrong, or one is required'),
      403: rpc('Called by a page on another site'),
      404: rpc('No such method (-32601), under 2026-07-28'),
      413: rpc('The body is over 1 MB'),
      429: rpc('Too many requests (-31429); see Retry-After'),
      503: rpc('Busy, or the database is not available; see Retry-After'),
    },
  },
  get: { summary: 'There is no event stream', responses: { 405: rpc('Use POST') } },
};
