import type { Readable, Writable } from 'node:stream';
import { isObject } from '../hook/protocol.ts';
import { readLines } from './lines.ts';
import { parseLine, toLine } from './wire.ts';

/** A client speaks as soon as it has started a server. */
const PATIENCE_MS = 3000;
const INTERNAL_ERROR = -32603;

/** Stands in for a server that was not started, and fails the client's handshake with the reason. */
export function refuseClient(
  { input, output }: { input: Readable; output: Writable },
  reason: string,
): Promise<void> {
  return new Promise((resolve) => {
    const silence = setTimeout(end, PATIENCE_MS);
    function end(): void {
      clearTimeout(silence);
      input.destroy();
      resolve();
    }
    function line(bytes: Buffer): void {
      const request = parseLine(bytes.toString());
      if (!isObject(request) || request.id === undefined || request.method === undefined) return;
      output.write(
        toLine({ jsonrpc: '2.0', id: request.id, error: { code: INTERNAL_ERROR, message: reason } }),
      );
      // After a failed `server/discover`, a client tries the older handshake.
      if (request.method === 'initialize') end();
      else silence.refresh();
    }
    output.on('error', end);
    readLines(input, output, { line, end, overflow: end });
  });
}
