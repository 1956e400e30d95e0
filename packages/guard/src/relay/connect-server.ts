import { constants } from 'node:os';
import { PassThrough } from 'node:stream';
import { CensusError } from '@census/core';
import { isObject, type Payload } from '../hook/protocol.ts';
import { readLines } from './lines.ts';
import { paramHeaders } from './param-headers.ts';
import type { Upstream } from './upstream.ts';
import { envelopeOf, type Message, parseLine, part, toLine } from './wire.ts';

const INTERNAL_ERROR = -32603;

function httpUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  throw new CensusError('invalid_url', 'The URL of a remote server must start with https:// or http://.');
}

/** A remote server behind the same lines as a local one. */
export async function connectServer(url: string, headers: Record<string, string> = {}): Promise<Upstream> {
  const { openHttpLink, statusOf } = await import('./http-link.ts');
  const [input, output] = [new PassThrough(), new PassThrough()];
  const open = new Map<unknown, { request: Message; abort: AbortController }>();
  const schemas = new Map<unknown, Payload>();
  let inputEnded = false;
  let handshake: Promise<unknown> = Promise.resolve();
  let finish: (code: number) => void = () => {};
  const exited = new Promise<number>((resolve) => {
    finish = resolve;
  });

  function finishIfIdle(): void {
    const busy = [...open.values()].some(({ request }) => request.method !== 'subscriptions/listen');
    if (inputEnded && !busy) finish(0);
  }

  function receive(message: Message): void {
    const method = 'method' in message ? undefined : open.get(message.id)?.request.method;
    const { protocolVersion, tools } = part(message, 'result');
    if (method === 'initialize' && typeof protocolVersion === 'string')
      link.setProtocolVersion(protocolVersion);
    if (method === 'tools/list' && Array.isArray(tools)) {
      for (const tool of tools.filter(isObject)) schemas.set(tool.name, part(tool, 'inputSchema'));
    }
    if (method) open.delete(message.id);
    if (output.writable) output.write(toLine(message));
    finishIfIdle();
  }

  // A model may read this, so the body of the server's answer stays out of it.
  function fail(request: Message, cause: string): void {
    if (open.get(request.id)?.request !== request) return;
    const error = { code: INTERNAL_ERROR, message: `Census guard: the remote server ${cause}.` };
    receive({ jsonrpc: '2.0', id: request.id, error });
  }

  function send(message: Message): void {
    const params = part(message, 'params');
    const cancelled = message.method === 'notifications/cancelled' ? open.get(params.requestId) : undefined;
    if (cancelled) open.delete(params.requestId);
    // Protocol 2026-07-28 cancels a request by closing its stream.
    if (cancelled && envelopeOf(cancelled.request)) return void cancelled.abort.abort();
    const abort = new AbortController();
    if ('method' in message && 'id' in message) open.set(message.id, { request: message, abort });
    const schema = message.method === 'tools/call' && envelopeOf(message) && schemas.get(params.name);
    const options = {
      headers: schema ? paramHeaders(schema, part(params, 'arguments')) : {},
      requestSignal: abort.signal,
      onRequestStreamEnd: () => fail(message, 'ended its answer early'),
    };
    const sent = handshake
      .then(() => link.send(message, options))
      .catch((error) =>
        fail(message, statusOf(error) ? `answered HTTP ${statusOf(error)}` : 'gave no MCP answer'),
      );
    // POSTs may overtake each other, but nothing may overtake these two.
    if (message.method === 'initialize' || message.method === 'notifications/initialized') handshake = sent;
  }

  const link = await openHttpLink(httpUrl(url), headers, receive);
  const end = () => {
    inputEnded = true;
    finishIfIdle();
  };
  readLines(input, output, {
    line: (line) => [parseLine(line.toString())].flat().filter(isObject).forEach(send),
    end,
    overflow: end,
  });
  return {
    input,
    output,
    stop: (signal) => finish(128 + constants.signals[signal]),
    exited: exited.finally(() => link.close().finally(() => output.end())),
  };
}
