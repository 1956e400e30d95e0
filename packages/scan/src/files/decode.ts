import { decodeText, unmarkedUtf16 } from '@census/core';
import type { SkipReason } from '@census/core/scan';

const SIGNATURES: [SkipReason, RegExp][] = [
  [
    'media',
    /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF|BM|II\*|MM.\*|OggS|fLaC|ID3|icns|8BPS|.Eß£|.{4}ftyp|\0\0.\0|\xff[\xf2\xf3\xfb])/s,
  ],
  ['font', /^(?:wOF[F2]|OTTO|true|ttcf|\0.\0\0|.{34}LP)/s],
  ['archive', /^(?:PK|.\x8b|BZh|\xfd7zXZ|7z\xbc|Rar!|%PDF)/s],
  ['metadata', /^(?:.{4}Bud1|.{8}Mac OS X)/s],
];

/** What the first bytes of a binary file say that it is. */
export function binaryKind(bytes: Uint8Array, expected?: SkipReason): SkipReason {
  const head = String.fromCharCode(...bytes.subarray(0, 40));
  const kinds = SIGNATURES.filter(([, signature]) => signature.test(head)).map(([kind]) => kind);
  if (expected && kinds.includes(expected)) return expected;
  return kinds.includes('archive') ? 'archive' : 'binary';
}

/** A longer sample than a config's, so that one zero byte cannot hide a script. */
const UTF_16_SAMPLE = 16;

/** The text of a file. Bytes that are not valid become U+FFFD. */
export function decode(bytes: Uint8Array): string {
  const unmarked = unmarkedUtf16(bytes, UTF_16_SAMPLE);
  // Word processors and web pages leave no-break spaces where the author typed plain ones.
  const text = decodeText(bytes, { unmarked }).replaceAll('\u00a0', ' ');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** A stray control byte or a legacy encoding does not make a file binary; a tenth of them does. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 2048);
  if (!head.includes('\0') && !head.includes('\ufffd')) return false;
  const odd = head.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
  return odd > 4 && odd > head.length / (head.includes('\0') ? 10 : 4);
}
