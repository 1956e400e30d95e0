import { CensusError } from '@census/core';
import type { Tool } from '@census/core/drift';
import { Client, type Transport } from '@modelcontextprotocol/client';
import { MEGABYTE, tooLarge } from '../http/body.ts';
import { USER_AGENT } from '../http/client.ts';
import { isObject, objectOf } from '../json.ts';

export interface ListedCatalog {
  /** From every page, each exactly as it was sent. */
  tools: Tool[];
  instructions?: string;
  protocolVersion?: string;
}

/** One way to open a session. */
export interface Attempt {
  transport: () => Transport;
  protocol: 'auto' | 'legacy';
  /** Is it worth making after the attempt before failed with this error? */
  after?: (error: unknown) => boolean;
}

export const MAX_CATALOG_BYTES = 32 * MEGABYTE;
const MAX_TOOLS = 10_000;
const METHOD_NOT_FOUND = -32601;
/** The caller's signal is the only deadline. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

/** Some servers show a tool only to a client that has what it needs, as agents do. No such request is served. */
const CAPABILITIES = { roots: {}, sampling: {}, elicitation: {} };

/** The client's own `listTools` drops unknown fields and odd tools, which are just what an audit must see. */
const AS_SENT = {
  '~standard': { version: 1, vendor: 'census', validate: (value: unknown) => ({ value }) },
} as const;

/** Lists through the first attempt that connects. Every transport is closed before this ends. */
export async function readCatalog(attempts: Attempt[], signal: AbortSignal): Promise<ListedCatalog> {
  const errors: unknown[] = [];
  for (const { transport: open, protocol, after } of attempts) {
    signal.throwIfAborted();
    if (after && !after(errors.at(-1))) continue;
    const transport = open();
    const options = { capabilities: CAPABILITIES, versionNegotiation: { mode: protocol } };
    const client = new Client({ name: USER_AGENT, version: '1' }, options);
    client.setRequestHandler('roots/list', () => ({ roots: [] }));
    let connected = false;
    try {
      await untilAborted(client.connect(transport, NO_TIMEOUT), signal);
      connected = true;
      const tools = await untilAborted(listPages(client), signal);
      return {
        tools,
        instructions: client.getInstructions(),
        protocolVersion: client.getNegotiatedProtocolVersion(),
      };
    } catch (error) {
      if (connected) throw error;
      errors.push(error);
    } finally {
      await transport.close();
    }
  }
  throw errors.findLast(needsAuth) ?? errors[0];
}

async function listPages(client: Client): Promise<Tool[]> {
  const tools: Tool[] = [];
  const cursors = new Set<string>();
  let bytes = 0;
  for (let cursor: string | undefined; ; ) {
    const page = objectOf(await listPage(client, cursor));
    if (!Array.isArray(page.tools) || !page.tools.every(isTool))
      throw invalid('its answer was not a list of named tools');
    bytes += JSON.stringify(page).length;
    if (bytes > MAX_CATALOG_BYTES) throw tooLarge(MAX_CATALOG_BYTES);
    if (tools.length + page.tools.length > MAX_TOOLS) throw invalid(`it lists more than ${MAX_TOOLS} tools`);
    tools.push(...page.tools);
    // An empty string is a cursor too.
    if (typeof page.nextCursor !== 'string') return tools;
    cursor = page.nextCursor;
    if (cursors.has(cursor) || cursors.add(cursor).size > MAX_TOOLS)
      throw invalid('its list of tools never ends');
  }
}

async function listPage(client: Client, cursor: string | undefined): Promise<unknown> {
  try {
    return await client.request(
      { method: 'tools/list', params: cursor === undefined ? {} : { cursor } },
      AS_SENT,
      NO_TIMEOUT,
    );
  } catch (error) {
    const offersNone = cursor === undefined && !client.getServerCapabilities()?.tools;
    if (offersNone && (objectOf(error).code === METHOD_NOT_FOUND || statusOf(error) === 404))
      return { tools: [] };
    throw error;
  }
}

function isTool(value: unknown): value is Tool {
  return isObject(value) && typeof value.name === 'string';
}

function invalid(cause: string): CensusError {
  return new CensusError('invalid_catalog', cause);
}

/** The HTTP status behind an error of the client. Its SSE transport puts that in `code`. */
export function statusOf(error: unknown): number | undefined {
  const { data, code, name } = objectOf(error);
  if (name === 'UnauthorizedError') return 401;
  const status = objectOf(data).status ?? (name === 'SseError' ? code : undefined);
  return typeof status === 'number' ? status : undefined;
}

export function needsAuth(error: unknown): boolean {
  return statusOf(error) === 401 || statusOf(error) === 403;
}

/** Not every step of the client takes a signal. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
