import { binaryKind, decode, isBinary } from './decode.ts';

const DOCUMENT =
  /\.(?:pdf|docx?|dotx|xlsx?|xltx|pptx?|potx|od[tspg]|rtf|hwpx?|epub|pages|numbers|keynote|vsdx)$/i;
const EXECUTABLE = /^(?:.ELF|MZ|#!|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|\0asm)/;
/** Of a picture, only the ends hold text: its comments and other metadata. */
const MEDIA_BYTES = 16 * 1024;
const SENTENCES = /[A-Za-z][ -~]{23,4000}/g;
const WORDS = /(?:\b[a-z]{2,20}[,.:]? ){3}|:\/\//i;

/** Each byte as one character. */
export function latin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** Whether both the name and the first bytes are those of a page for people: a PDF, a form, a spreadsheet. */
export function isDocument(path: string, bytes: Uint8Array): boolean {
  if (!DOCUMENT.test(path.slice(-9))) return false;
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  if (EXECUTABLE.test(head)) return false;
  return (
    /^(?:%PDF-|\{\\rtf)/.test(head) ||
    binaryKind(bytes) === 'archive' ||
    isBinary(decode(bytes.subarray(0, 2048)))
  );
}

/** The stretches of any bytes that read as words, in one or two bytes to the letter. One paragraph each. */
export function wordsIn(text: string): string {
  const runs = text.replace(/\0(?=[ -~]\0|$)|(?<=\0[ -~])\0/g, '').match(SENTENCES) ?? [];
  return runs.filter((run) => WORDS.test(run)).join('\n\n');
}

export function wordsOfMedia(bytes: Uint8Array): string {
  const tail = bytes.subarray(Math.max(MEDIA_BYTES, bytes.length - MEDIA_BYTES));
  return withoutTags(wordsIn(`${latin1(bytes.subarray(0, MEDIA_BYTES))}\n${latin1(tail)}`));
}

/** The text of XML, in the paragraphs that an office document gives it. */
export function withoutTags(xml: string): string {
  return xml.replace(/<\/(?:\w+:)?(?:p|si|h)>/g, '\n\n').replace(/<[^<>]{0,4000}>/g, '');
}
