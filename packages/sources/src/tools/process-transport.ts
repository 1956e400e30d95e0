import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { CensusError } from '@census/core';
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import spawn from 'cross-spawn';
import { tooLarge } from '../http/body.ts';
import { objectOf } from '../json.ts';
import type { Env } from '../settings.ts';
import { MAX_CATALOG_BYTES } from './pages.ts';
import { endGroup, HAS_GROUPS, watchGroup } from './process-group.ts';

export interface StdioServer {
  command: string;
  args?: string[];
  /** Its whole environment: nothing is inherited. */
  env: Env;
  cwd?: string;
}

const STDERR_KEPT = 2000;

/** The client's own stdio transport ends only the process that it started, and leaves its children. */
export class ProcessTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The end of what it wrote there. With `pid`, this also tells the client that the transport is stdio. */
  stderr = '';
  pid: number | undefined;
  /** Why the process is no longer there, unless it was closed from here. */
  failure: CensusError | undefined;
  readonly #server: StdioServer;
  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_CATALOG_BYTES });
  #child: ChildProcess | undefined;
  #closing: Promise<void> | undefined;

  constructor(server: StdioServer) {
    this.#server = server;
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.#server;
    try {
      const child = spawn(command, args, { env, cwd, detached: HAS_GROUPS, windowsHide: true });
      this.#child = child;
      this.pid = child.pid;
      if (child.pid !== undefined) watchGroup(child.pid);
      this.#listen(child);
      await once(child, 'spawn');
    } catch (error) {
      this.#fail(notStarted(error));
      throw error;
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closing ??= this.#end();
    return this.#closing;
  }

  #listen(child: ChildProcess): void {
    child.on('error', (error) => this.#fail(notStarted(error)));
    child.on('close', (code, signal) =>
      this.#fail(`it ended with ${signal ?? `exit code ${code}`} before listing its tools`),
    );
    // Writing to a process that has ended fails; `close` reports that.
    child.stdin?.on('error', () => undefined);
    child.stdout?.on('data', (chunk) => this.#read(chunk));
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
  }

  #read(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      this.#fail(tooLarge(MAX_CATALOG_BYTES).message);
    }
    for (let message = this.#next(); message !== null; message = this.#next()) {
      if (message) this.onmessage?.(message);
    }
  }

  /** Undefined for a line that is no message: many servers log to stdout. */
  #next(): JSONRPCMessage | null | undefined {
    try {
      return this.#buffer.readMessage();
    } catch {
      return undefined;
    }
  }

  #fail(cause: string): void {
    if (!this.#closing) this.failure = new CensusError('tools_not_listed', cause);
    void this.close();
  }

  async #end(): Promise<void> {
    const child = this.#child;
    if (child) await endGroup(child);
    for (const stream of child?.stdio ?? []) stream?.destroy();
    this.onclose?.();
  }
}

function notStarted(error: unknown): string {
  const { code } = objectOf(error);
  return code === 'ENOENT' ? 'its command or folder was not found' : `it could not be started (${code})`;
}
