import { CensusError } from '@census/core';
import { checkSize, START } from '../limits.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  /** Without a byte order mark. */
  text: string;
  encoding: Encoding;
  /** Bytes of the mark, or characters where the input was a string. */
  markLength: number;
}

/** Text of a file as people save it: UTF-8 or UTF-16, with or without a mark, or Windows' older "ANSI". */
export function decode(input: string | Uint8Array): Decoded {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new CensusError('unsupported_config', 'A config must be given as text or bytes.', START);
  }
  checkSize(input.length, 'json');
  if (typeof input === 'string') {
    const markLength = input.startsWith('\uFEFF') ? 1 : 0;
    return { text: input.slice(markLength), encoding: 'utf-8', markLength };
  }
  const [encoding, markLength] = sniff(input);
  const bytes = input.subarray(markLength);
  try {
    return {
      text: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes),
      encoding,
      markLength,
    };
  } catch {
    if (encoding !== 'utf-8') throw unsupported('It starts as UTF-16, but is damaged or cut short');
    return { text: new TextDecoder('windows-1252').decode(bytes), encoding: 'windows-1252', markLength };
  }
}

function sniff([a, b, c, d]: Uint8Array): [Encoding, number] {
  if ((a === 0 && b === 0) || (c === 0 && d === 0)) throw unsupported('It is UTF-32, or no text at all');
  if (a === 0xef && b === 0xbb && c === 0xbf) return ['utf-8', 3];
  if (a === 0xff && b === 0xfe) return ['utf-16le', 2];
  if (a === 0xfe && b === 0xff) return ['utf-16be', 2];
  return [b === 0 ? 'utf-16le' : a === 0 ? 'utf-16be' : 'utf-8', 0];
}

function unsupported(cause: string): CensusError {
  return new CensusError(
    'unsupported_encoding',
    `The file cannot be decoded. ${cause}. Save it as UTF-8.`,
    START,
  );
}
