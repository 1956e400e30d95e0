import type { Tool } from '@census/core/drift';
import { Client, type Transport } from '@modelcontextprotocol/client';
import { USER_AGENT } from '../http/client.ts';
import { objectOf } from '../json.ts';
import { isRpcError, listPages, type Named, NO_TIMEOUT } from './pages.ts';
import { readSettled } from './settle.ts';

export interface ListedCatalog {
  /** From every page, each exactly as it was sent. */
  tools: Tool[];
  /** If it offers prompts, and the whole catalog was asked for. */
  prompts?: Named[];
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

const METHOD_NOT_FOUND = -32601;

/** Some servers show a tool only to a client that has what it needs, as agents do. No such request is served. */
const CAPABILITIES = { roots: {}, sampling: {}, elicitation: {} };

/**
 * Lists through the first attempt that connects. Every transport is closed before this ends.
 * `whole` also reads prompts, and waits a moment for tools that are added late.
 */
export async function readCatalog(
  attempts: Attempt[],
  signal: AbortSignal,
  whole = false,
): Promise<ListedCatalog> {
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
      return {
        ...(await untilAborted(readLists(client, whole, signal), signal)),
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

async function listTools(client: Client): Promise<Tool[]> {
  try {
    return (await listPages(client, 'tools')) as unknown as Tool[];
  } catch (error) {
    const offersNone = !client.getServerCapabilities()?.tools;
    if (offersNone && (objectOf(error).code === METHOD_NOT_FOUND || statusOf(error) === 404)) return [];
    throw error;
  }
}

/** A server that refuses to list its prompts shows a client none either. */
function listPrompts(client: Client): Promise<Named[]> {
  return listPages(client, 'prompts').catch((error) => {
    if (isRpcError(error) || statusOf(error) === 404) return [];
    throw error;
  });
}

async function readLists(client: Client, whole: boolean, signal: AbortSignal) {
  const hasPrompts = whole && client.getServerCapabilities()?.prompts;
  const read = async () => ({
    tools: await listTools(client),
    ...(hasPrompts && { prompts: await listPrompts(client) }),
  });
  return whole ? readSettled(client, read, signal) : read();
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
