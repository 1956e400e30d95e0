import type { Readable, Writable } from 'node:stream';
import { isObject } from '../hook/protocol.ts';
import { readLines } from './lines.ts';
import { parseLine, toLine } from './wire.ts';

/** A client speaks as soon as it has started a server. */
const PATIENCE_MS = 3000;
const INTERNAL_ERROR = -32603;
const METHOD_NOT_FOUND = -32601;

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
      // Codex shows the reason only if it could fall back on the older handshake.
      const code = request.method === 'server/discover' ? METHOD_NOT_FOUND : INTERNAL_ERROR;
      output.write(toLine({ jsonrpc: '2.0', id: request.id, error: { code, message: reason } }));
      if (request.method === 'initialize') end();
      else silence.refresh();
    }
    output.on('error', end);
    readLines(input, output, { line, end, overflow: end });
  });
}
