import type { Readable, Writable } from 'node:stream';
import { type ApprovalOptions, createApprovals } from './approvals.ts';
import { LONGEST_MESSAGE_BYTES, readLines } from './lines.ts';
import { createSession } from './session.ts';
import type { Upstream } from './upstream.ts';

/** How long a server may stay once the client has gone and every call is answered. */
const LINGER_MS = 2000;
/** And how long with a call unanswered. */
const LONGEST_LINGER_MS = 60_000;
const REVISION_POLL_MS = 1000;

export interface RelayOptions extends ApprovalOptions {
  server: Upstream;
  client: { input: Readable; output: Writable };
  /** Changes when `approved` does. The client is then told to list again. */
  revision?(): string;
  /** Gets lines for the user. */
  log(line: string): void;
  /** How long a server may take to list its tools for a call that waits. Default: 30 seconds. */
  listTimeoutMs?: number;
}

/** Relays between a client and a server, letting through only approved tools. Resolves to the server's exit code. */
export async function relay(options: RelayOptions): Promise<number> {
  const { server, client, log, listTimeoutMs = 30_000 } = options;
  const writerTo = (stream: Writable) => (line: Buffer | string) =>
    void (stream.writable && stream.write(line));
  const session = createSession({
    approvals: createApprovals(options),
    toServer: writerTo(server.input),
    toClient: writerTo(client.output),
    log,
    listTimeoutMs,
    trouble: server.trouble,
  });
  server.onNewSession = session.approvalsChanged;
  server.onCallReturned = session.fromClient;
  let lingering: NodeJS.Timeout | undefined;
  let stopped = false;

  function overflow(): void {
    log(`a message is over ${LONGEST_MESSAGE_BYTES / 2 ** 20} MB; stopping the server.`);
    server.stop('SIGTERM');
  }

  async function hangUp(): Promise<void> {
    await server.ready;
    await session.settled();
    server.input.end();
    const until = Date.now() + LONGEST_LINGER_MS;
    lingering ??= setInterval(() => {
      if (session.hasOpenCalls() && Date.now() < until) return;
      stopped = true;
      server.stop('SIGTERM');
    }, LINGER_MS).unref();
  }

  // A server that has exited takes no more input; its exit code says the rest.
  server.input.on('error', () => {});
  client.output.on('error', () => server.stop('SIGTERM'));
  readLines(client.input, server.input, { line: session.fromClient, end: hangUp, overflow });
  const drained = new Promise<void>((end) =>
    readLines(server.output, client.output, { line: session.fromServer, end, overflow }),
  );

  let revision = options.revision?.();
  const watching = setInterval(() => {
    const now = options.revision?.();
    if (now !== revision) session.approvalsChanged();
    revision = now;
  }, REVISION_POLL_MS).unref();

  const code = await server.exited;
  clearInterval(watching);
  clearInterval(lingering);
  // A process that left the server's group may hold the pipe open for ever.
  const abandoned = new Promise<void>((resolve) => {
    lingering = setInterval(() => client.output.writableNeedDrain || resolve(), LINGER_MS);
  });
  await Promise.race([drained, abandoned]);
  clearInterval(lingering);
  server.output.destroy();
  client.input.destroy();
  return stopped ? 0 : code;
}
