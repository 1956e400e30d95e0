import { type FileHandle, open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { CensusError, decoderFor } from '@census/core';

const CHUNK_BYTES = 256 * 1024;
const BATCH_CHARACTERS = 256 * 1024;

/** The largest real record, a tool catalog, takes a few megabytes. */
const LONGEST_LINE = 32 * 1024 * 1024;

/** A text file, gzipped or not, that can be read more than once. */
export interface LineFile {
  /** Its lines without their endings, a batch at a time. `onProgress` hears what share has been read. */
  lines(onProgress?: (fraction: number) => void): AsyncIterable<string[]>;
  close(): Promise<void>;
}

export async function openLineFile(path: string): Promise<LineFile> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const gzipped = magic[0] === 0x1f && magic[1] === 0x8b;
    return {
      lines(onProgress) {
        const chunks = chunksOf(file, (position) => onProgress?.(position / size));
        return splitLines(decode(gzipped ? gunzip(chunks) : chunks));
      },
      close: () => file.close(),
    };
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function* chunksOf(file: FileHandle, onRead: (position: number) => void): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    onRead(position);
    yield buffer.subarray(0, bytesRead);
  }
}

// An error reaches whoever iterates the stream, so the callback has nothing to do.
const gunzip = (chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> =>
  pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
}

async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  let batch: string[] = [];
  let size = 0;
  for await (const text of texts) {
    // A chunk may end between the two characters of CRLF.
    const own: string = afterReturn && text[0] === '\n' ? text.slice(1) : text;
    const lines = own.split(own.includes('\r') ? /\r\n?|\n/ : '\n');
    afterReturn = text.endsWith('\r');
    lines[0] = rest + lines[0];
    if (lines[0].length > LONGEST_LINE) {
      throw new CensusError(
        'file_too_large',
        'The file has a line of over 32 MB. Put one record on each line. Nothing was imported.',
      );
    }
    rest = lines.pop() ?? '';
    // Trimming also drops a byte order mark.
    for (const line of lines) batch.push(line.trim());
    size += text.length;
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield [...batch, rest.trim()];
}

/** The value on a line, or undefined if it is not JSON. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
