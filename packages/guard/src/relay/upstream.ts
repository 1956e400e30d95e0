import type { Readable, Writable } from 'node:stream';

/** A server, as lines of JSON-RPC in and out. */
export interface Upstream {
  input: Writable;
  output: Readable;
  /** Ends it, by force if the signal is not enough. */
  stop(signal: NodeJS.Signals): void;
  /** Why its last request failed, in our own words. */
  trouble?(): string | undefined;
  /** Set by the relay. Hears that the server has lost its session and now has a new one. */
  onNewSession?(): void;
  /** Set by the relay. Takes back a call that the lost session did not run, since the tool may have changed. */
  onCallReturned?(line: Buffer): void;
  /** For one that is still being installed: resolves once it has taken over. */
  ready?: Promise<unknown>;
  /** Its exit code, once nothing of it is left. */
  exited: Promise<number>;
}
