import { CensusError, type TextEncoding } from '@census/core';
import type { Decoded } from '../syntax/decode.ts';

/** Replaces part of the decoded text. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Splices are in order and do not overlap. */
export function spliceText(input: string, { markLength }: Decoded, splices: Splice[]): string {
  return splices.reduceRight(
    (text, splice) =>
      text.slice(0, markLength + splice.start) + splice.text + text.slice(markLength + splice.end),
    input,
  );
}

/** Every byte outside the splices is copied, never encoded again. */
export function spliceBytes(
  input: Uint8Array,
  { text, encoding, markLength }: Decoded,
  splices: Splice[],
): Uint8Array {
  const byteOffset = (offset: number): number =>
    markLength + (encoding === 'windows-1252' ? offset : encode(text.slice(0, offset), encoding).length);
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const splice of splices) {
    parts.push(input.subarray(copied, byteOffset(splice.start)), encode(splice.text, encoding));
    copied = byteOffset(splice.end);
  }
  parts.push(input.subarray(copied));
  const output = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let position = 0;
  for (const part of parts) {
    output.set(part, position);
    position += part.length;
  }
  return output;
}

function encode(text: string, encoding: TextEncoding): Uint8Array {
  if (encoding === 'windows-1252' && /\P{ASCII}/u.test(text)) {
    throw new CensusError('edit_failed', 'Only ASCII can be written to a file that is not Unicode.');
  }
  if (!encoding.startsWith('utf-16')) return new TextEncoder().encode(text);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++)
    view.setUint16(index * 2, text.charCodeAt(index), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
