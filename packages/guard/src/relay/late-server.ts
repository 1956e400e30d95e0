import { PassThrough } from 'node:stream';
import { messageOf } from '@census/core';
import type { Catalog } from '@census/lock';
import { isObject } from '../hook/protocol.ts';
import { readLines } from './lines.ts';
import type { Upstream } from './upstream.ts';
import { envelopeOf, type Message, parseLine, part, toLine } from './wire.ts';

const [METHOD_NOT_FOUND, INTERNAL_ERROR] = [-32601, -32603];
const OWN_HANDSHAKE = 'census-guard-handshake';

/** What the lock can say in the server's place. A newer client is led to the older handshake, which can be replayed. */
function answerOf(request: Message, { tools, prompts = [], instructions }: Catalog): Message | undefined {
  const capabilities = { tools: { listChanged: true }, ...(prompts.length > 0 && { prompts: {} }) };
  const serverInfo = { name: 'census-guard', version: '0' };
  if (request.method === 'server/discover')
    return { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
  if (envelopeOf(request)) return undefined;
  const results: Record<string, object> = {
    initialize: {
      protocolVersion: part(request, 'params').protocolVersion,
      capabilities,
      serverInfo,
      ...(instructions && { instructions }),
    },
    'tools/list': { tools },
    'prompts/list': { prompts },
    ping: {},
  };
  const method = String(request.method);
  return Object.hasOwn(results, method) ? { result: results[method] } : undefined;
}

/**
 * Stands in for a server that is still being installed, since a client gives up on a handshake after some seconds.
 * It answers from the approved catalog, and holds all else until the server has had the same handshake.
 */
export function lateServer(
  coming: Promise<Upstream>,
  catalog: Catalog,
  log: (line: string) => void,
): Upstream {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const waiting: { message: Message; line: Buffer }[] = [];
  let handshake: Message | undefined;
  let real: Upstream | undefined;
  let tookOver = () => {};
  let giveUp = (_code: number) => {};

  function fromClient(line: Buffer): void {
    if (real) return void real.input.write(line);
    const message = parseLine(line.toString());
    if (!isObject(message)) return;
    if (message.method === 'initialize') handshake = message;
    const answer = 'id' in message && answerOf(message, catalog);
    // A process would not answer before the request's sender had gone on.
    if (answer) queueMicrotask(() => output.write(toLine({ jsonrpc: '2.0', id: message.id, ...answer })));
    else waiting.push({ message, line });
  }

  function takeOver(server: Upstream): void {
    real = server;
    const held = waiting.splice(0);
    for (const { message, line } of held) if (message.method !== 'tools/call') server.input.write(line);
    // Those calls were checked against the lock's own list, and must be checked against the server's.
    late.onNewSession?.();
    for (const { message, line } of held) if (message.method === 'tools/call') late.onCallReturned?.(line);
    tookOver();
  }

  async function run(): Promise<number> {
    let server: Upstream;
    try {
      server = await coming;
    } catch (error) {
      log(messageOf(error));
      const failure = { code: INTERNAL_ERROR, message: `census guard: ${messageOf(error)}` };
      for (const { message } of waiting)
        if ('id' in message) output.write(toLine({ jsonrpc: '2.0', id: message.id, error: failure }));
      output.end();
      return 3;
    }
    late.stop = server.stop;
    server.input.on('error', () => {});
    const fromServer = (line: Buffer) =>
      !real && line.includes(OWN_HANDSHAKE) ? takeOver(server) : output.write(line);
    readLines(server.output, output, {
      line: fromServer,
      end: () => output.end(),
      overflow: () => server.stop('SIGTERM'),
    });
    if (handshake) server.input.write(toLine({ ...handshake, id: OWN_HANDSHAKE }));
    else takeOver(server);
    return server.exited;
  }

  const end = () => void real?.input.end();

  readLines(input, output, { line: fromClient, end, overflow: end });
  const stopped = new Promise<number>((resolve) => {
    giveUp = resolve;
  });
  const ready = new Promise<void>((resolve) => {
    tookOver = resolve;
  });
  const late: Upstream = {
    ready,
    ...{ input, output, exited: Promise.race([run(), stopped]) },
    stop() {
      // The install is finished all the same, so that the next start finds it. The server is then stopped at once.
      coming.then(
        (server) => server.stop('SIGTERM'),
        () => undefined,
      );
      output.end();
      giveUp(0);
    },
  };
  return late;
}
