import { constants } from 'node:os';
import { PassThrough } from 'node:stream';
import { CensusError, MASK } from '@census/core';
import { isObject, type Payload } from '../hook/protocol.ts';
import { causeOf, codeOf, isLostSession } from './http-failure.ts';
import { readLines } from './lines.ts';
import type { Login } from './login.ts';
import { paramHeaders } from './param-headers.ts';
import { createRenewal } from './renewal.ts';
import type { Upstream } from './upstream.ts';
import { envelopeOf, type Message, parseLine, part, toLine } from './wire.ts';

export interface ConnectOptions {
  login?: Login | undefined;
  /** The word by which `census login` finds this server. A model may read it. */
  name?: string | undefined;
  /** Gets lines for the user. */
  log?(line: string): void;
}

function httpUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  throw new CensusError('invalid_url', 'The URL of a remote server must start with https:// or http://.');
}

/** A remote server behind the same lines as a local one. */
export async function connectServer(
  url: string,
  headers: Record<string, string> = {},
  { login, name = '<alias>', log }: ConnectOptions = {},
): Promise<Upstream> {
  const { openHttpLink } = await import('./http-link.ts');
  const [input, output] = [new PassThrough(), new PassThrough()];
  const open = new Map<unknown, { request: Message; abort: AbortController }>();
  const schemas = new Map<unknown, Payload>();
  const renewal = createRenewal(
    () => link,
    () => upstream.onNewSession?.(),
  );
  /** Requests that have had their second try. */
  const repeated = new Set<unknown>();
  let trouble: string | undefined;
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
    if (renewal.claim(message)) return;
    const method = 'method' in message ? undefined : open.get(message.id)?.request.method;
    const { protocolVersion, tools } = part(message, 'result');
    if (method === 'initialize' && typeof protocolVersion === 'string')
      link.setProtocolVersion(protocolVersion);
    if (method === 'tools/list' && Array.isArray(tools)) {
      for (const tool of tools.filter(isObject)) schemas.set(tool.name, part(tool, 'inputSchema'));
    }
    if (method) for (const ids of [open, repeated]) ids.delete(message.id);
    if ('result' in message) trouble = undefined;
    // The client never had the token, so it must not get it from a server that repeats it.
    const line = (login?.sentTokens() ?? []).reduce(
      (text, token) => text.replaceAll(token, MASK),
      toLine(message),
    );
    if (output.writable) output.write(line);
    finishIfIdle();
  }

  function fail(request: Message, cause: string, code = codeOf(null)): void {
    if (open.get(request.id)?.request !== request) return;
    const sentence = `The remote server ${cause}.`;
    if (sentence !== trouble) log?.(`the remote server ${cause}.`);
    trouble = sentence;
    receive({
      jsonrpc: '2.0',
      id: request.id,
      error: { code, message: `Census guard: the remote server ${cause}.` },
    });
  }

  /** A server runs nothing for a session that it has lost, so the request can be made again. */
  function repeat(request: Message): void {
    if (open.get(request.id)?.request !== request) return;
    repeated.add(request.id);
    if (request.method !== 'tools/call' || !upstream.onCallReturned) send(request);
    else if (inputEnded) fail(request, 'lost its session after the client had gone');
    else {
      open.delete(request.id);
      upstream.onCallReturned(Buffer.from(toLine(request)));
    }
  }

  async function deliver(message: Message, options: Parameters<typeof link.send>[1]): Promise<void> {
    await renewal.idle();
    renewal.remember(message);
    const session = message.method === 'initialize' || envelopeOf(message) ? 0 : renewal.session();
    try {
      await link.send(message, options);
    } catch (error) {
      if (session === 0 || !isLostSession(error) || repeated.has(message.id)) throw error;
      await renewal.replace(session);
      repeat(message);
    }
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
      .then(() => deliver(message, options))
      .catch((error) => fail(message, causeOf(error, login?.advice(name)), codeOf(error)));
    // POSTs may overtake each other, but nothing may overtake these two.
    if (message.method === 'initialize' || message.method === 'notifications/initialized') handshake = sent;
  }

  const link = await openHttpLink(httpUrl(url), headers, receive, login);
  const end = () => {
    inputEnded = true;
    finishIfIdle();
  };
  readLines(input, output, {
    line: (line) => [parseLine(line.toString())].flat().filter(isObject).forEach(send),
    end,
    overflow: end,
  });
  const upstream: Upstream = {
    input,
    output,
    trouble: () => trouble,
    stop: (signal) => finish(128 + constants.signals[signal]),
    exited: exited.finally(() => link.close().finally(() => output.end())),
  };
  return upstream;
}
