import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodeOptions {
  /** Of bytes that have no byte order mark. Default: UTF-8. */
  unmarked?: TextEncoding | undefined;
  /** Throw a `TypeError` for bytes that are not valid, where the default makes them U+FFFD. */
  fatal?: boolean | undefined;
}

/** A decoder for a text that starts with these bytes. It follows a byte order mark, and drops it. */
export function decoderFor(start: Uint8Array, { unmarked = 'utf-8', fatal = false }: DecodeOptions = {}) {
  return new TextDecoder(getBOMEncoding(start) ?? unmarked, { fatal });
}

/**
 * Bytes as text, without a byte order mark. A string only loses its mark.
 *
 * @example decodeText(readFileSync('census.toml'))
 */
export function decodeText(input: string | Uint8Array, options?: DecodeOptions): string {
  return typeof input === 'string' ? input.replace(/^\ufeff/, '') : decoderFor(input, options).decode(input);
}

/** How many bytes the byte order mark takes. */
export function markLengthOf(bytes: Uint8Array): number {
  const encoding = getBOMEncoding(bytes);
  return encoding === null ? 0 : encoding === 'utf-8' ? 3 : 2;
}
