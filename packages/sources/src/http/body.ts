import { CensusError } from '@census/core';

export const MEGABYTE = 1024 * 1024;

export function tooLarge(maxBytes: number): CensusError {
  return new CensusError(
    'answer_too_large',
    `its answer is larger than ${Number((maxBytes / MEGABYTE).toFixed(3))} MB`,
  );
}

/** The chunks of a body, which fail once they pass `maxBytes`. Compressed bodies count as unpacked. */
export async function* capped(
  body: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
  onOverflow?: (error: CensusError) => void,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) {
      onOverflow?.(tooLarge(maxBytes));
      throw tooLarge(maxBytes);
    }
    yield chunk;
  }
}

export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  return Buffer.concat(parts);
}

/** npm's advisory endpoint has been known to send gzip without saying so. */
export async function unpacked(bytes: Buffer, maxBytes: number): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return (await import('node:zlib')).gunzipSync(bytes, { maxOutputLength: maxBytes });
}
