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

const UTF_8 = new TextDecoder();

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows in every other byte being zero.
  const head = bytes.subarray(0, 16);
  if (head.length < 4) return 'utf-8';
  if (head.every((byte, index) => (byte === 0) === (index % 2 === 1))) return 'utf-16le';
  return head.every((byte, index) => (byte === 0) === (index % 2 === 0)) ? 'utf-16be' : 'utf-8';
}

/** The text of a file. Bytes that are not valid become U+FFFD. */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const decoder = encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding);
  // Word processors and web pages leave no-break spaces where the author typed plain ones.
  const text = decoder.decode(bytes).replaceAll('\u00a0', ' ');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** A stray control byte or a legacy encoding does not make a file binary; a tenth of them does. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 2048);
  if (!head.includes('\0') && !head.includes('\ufffd')) return false;
  const odd = head.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
  return odd > 4 && odd > head.length / (head.includes('\0') ? 10 : 4);
}
