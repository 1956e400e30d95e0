import { CensusError, decodeOlderText, markLengthOf, type TextEncoding } from '@census/core';
import { checkSize, START } from '../limits.ts';

export interface Decoded {
  /** Without a byte order mark. */
  text: string;
  encoding: TextEncoding;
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
  const [a, b, c, d] = input;
  if ((a === 0 && b === 0) || (c === 0 && d === 0)) throw unsupported('It is UTF-32, or no text at all');
  try {
    return { ...decodeOlderText(input), markLength: markLengthOf(input) };
  } catch {
    throw unsupported('It starts as UTF-16, but is damaged or cut short');
  }
}

function unsupported(cause: string): CensusError {
  return new CensusError(
    'unsupported_encoding',
    `The file cannot be decoded. ${cause}. Save it as UTF-8.`,
    START,
  );
}
