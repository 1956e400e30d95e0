import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeOlderText, sha256 } from '@census/core';
import type { FileDigests } from '@census/lock';

export const LARGEST_READ_BYTES = 16 * 2 ** 20;
const SMALL_FILE_BYTES = 2 ** 16;
const CARRIAGE_RETURN = 13;

/** One file as it is now. */
export interface Content {
  digest: string;
  /** Absent if it is too large to be held. */
  bytes?: Buffer | undefined;
  /** The part of it that is locked, where that is not all. */
  part?: string | undefined;
}

/** Files by the names that the lock gives them. */
export type Contents = Map<string, Content>;

const ENV_FILE = /^\.env(?:rc|[.-].*)?$|\.env$/i;
/** A template holds no secret, and a script must not escape the lock by its name. */
const NO_ENV_FILE = /\.(?:example|sample|template|dist|md|sh|bash|zsh|ps1|py|rb|[cm]?[jt]sx?)$/i;

/** It holds secrets, which even a digest would let someone guess at. */
export function isEnvFile(path: string): boolean {
  return /\.env/i.test(path) && ENV_FILE.test(basename(path)) && !NO_ENV_FILE.test(path);
}

/** A text's line endings and byte order mark depend on who checked it out or saved it. */
export function contentOf(bytes: Buffer): Content {
  const isPlain = (bytes[0] !== 0xef && !bytes.includes(CARRIAGE_RETURN)) || bytes.includes(0);
  const plain = isPlain
    ? bytes
    : Buffer.from(bytes.toString('latin1').replace(/^\xef\xbb\xbf|\r(?=\n)/g, ''), 'latin1');
  return { digest: sha256(plain), bytes };
}

/** Digests a file without holding it. */
export function largeContentOf(path: string): Content {
  const [hash, chunk, file] = [createHash('sha256'), Buffer.alloc(2 ** 20), openSync(path, 'r')];
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk))
      hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return { digest: `sha256:${hash.digest('hex')}` };
}

/** Small files share their memory, since a buffer each costs more than reading them. */
let room = Buffer.alloc(0);

/** Reads a regular file without first asking for its size, which halves the cost. Null unless it is small. */
export function readSmallFile(path: string): Buffer | null {
  if (room.length < SMALL_FILE_BYTES) room = Buffer.allocUnsafeSlow(16 * SMALL_FILE_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let size = 0; size < SMALL_FILE_BYTES; ) {
      const more = readSync(file, room, size, SMALL_FILE_BYTES - size, null);
      size += more;
      if (more > 0) continue;
      const bytes = room.subarray(0, size);
      room = room.subarray(size);
      return bytes;
    }
    return null;
  } finally {
    closeSync(file);
  }
}

export function readContent(path: string, size: number): Content {
  return size > LARGEST_READ_BYTES ? largeContentOf(path) : contentOf(readFileSync(path));
}

/** Null for a binary or a huge file. */
export function textOf({ bytes, part }: Content): string | null {
  if (part !== undefined || !bytes) return part ?? null;
  const isUtf16 = ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  return bytes.includes(0) && !isUtf16 ? null : decodeOlderText(bytes).text.replaceAll('\r\n', '\n');
}

export function digestsOf(contents: Contents): FileDigests {
  return Object.fromEntries([...contents].map(([name, { digest }]) => [name, digest]));
}
