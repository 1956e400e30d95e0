// Windows tools still save these two, and users' files in them must keep opening. Add no further guess here.
import { decoderFor, decodeText, markLengthOf, type TextEncoding } from './decode.ts';

/** UTF-16 without a mark: in the first `sample` bytes, which must be ASCII, every other one is zero. */
export function unmarkedUtf16(input: string | Uint8Array, sample = 2): TextEncoding | undefined {
  if (typeof input === 'string' || input.length < Math.min(sample, 4)) return undefined;
  const isZeroAt = (parity: number) =>
    input.subarray(0, sample).every((byte, index) => (byte === 0) === (index % 2 === parity));
  return isZeroAt(1) ? 'utf-16le' : isZeroAt(0) ? 'utf-16be' : undefined;
}

/** Also takes unmarked UTF-16, and Windows-1252 for what is not UTF-8. Throws a `TypeError` for damaged UTF-16. */
export function decodeOlderText(bytes: Uint8Array): { text: string; encoding: TextEncoding } {
  const decoder = decoderFor(bytes, { unmarked: unmarkedUtf16(bytes), fatal: true });
  try {
    return { text: decoder.decode(bytes), encoding: decoder.encoding as TextEncoding };
  } catch (error) {
    if (decoder.encoding !== 'utf-8') throw error;
    const unmarked = bytes.subarray(markLengthOf(bytes));
    return { text: decodeText(unmarked, { unmarked: 'windows-1252' }), encoding: 'windows-1252' };
  }
}
