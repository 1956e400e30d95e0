import { isCensusError } from '@census/core';
import type { Budget } from '../packages/archive/limits.ts';
import { readArchive } from '../packages/archive/read-archive.ts';
import { inflate } from '../packages/archive/stream.ts';
import { decode } from './decode.ts';
import { latin1, withoutTags, wordsIn } from './documents.ts';

/** What makes a document a program. */
const ACTIVE_PDF = /\/(?:JavaScript|JS|Launch|EmbeddedFile)\b/;
const ACTIVE_PART = /vbaProject|macros?\/|\/activeX\/|\.(?:exe|dll|js|vbs|sh|py|bat|ps1|jar|class)$/i;
const ACTIVE_OLE = /V\0B\0A\0_\0P\0R\0O\0J|\\objdata/;
const STREAM = /(?<!end)stream\r?\n/g;
const SHOWN_TEXT = /\(((?:[^()\\]|\\.){0,2000})\)|(-\d{3,})|\b(T[jJ*dD]|ET)\b/g;
const MAX_STREAM_BYTES = 1024 * 1024;

function unpacked(stream: Uint8Array, budget: Budget): string {
  let text = '';
  try {
    // A zlib stream is two bytes of header, then raw deflate.
    for (const chunk of inflate(stream.subarray(2), 'raw')) {
      budget.addBytes(chunk.length);
      text += latin1(chunk);
      if (text.length > MAX_STREAM_BYTES) break;
    }
  } catch (error) {
    if (!isCensusError(error) || error.code !== 'archive_damaged') throw error;
  }
  return text;
}

/** The strings that a page draws. Text in a font with its own numbering does not come out as words. */
function drawnText(content: string): string {
  if (!/\bBT\b/.test(content)) return '';
  return Array.from(content.matchAll(SHOWN_TEXT), ([, shown]) => shown?.replace(/\\(.)/g, '$1') ?? ' ')
    .join('')
    .replace(/ +/g, ' ');
}

function ofPdf(bytes: Uint8Array, budget: Budget): string | undefined {
  const parts: string[] = [];
  const whole = latin1(bytes);
  let outside = '';
  let end = 0;
  for (const { 0: keyword, index } of whole.matchAll(STREAM)) {
    if (index < end) continue;
    const dictionary = whole.slice(end, index);
    outside += dictionary;
    const start = index + keyword.length;
    end = whole.indexOf('endstream', start) + 1 || whole.length;
    if (/\/Image\b|\/Length1\b|\/Type1C/.test(dictionary.slice(-400))) continue;
    const content =
      bytes[start] === 0x78 ? unpacked(bytes.subarray(start, end), budget) : whole.slice(start, end);
    if (dictionary.slice(-400).includes('/ObjStm')) outside += content;
    else parts.push(drawnText(content));
  }
  outside += whole.slice(end);
  return ACTIVE_PDF.test(outside) ? undefined : withoutTags(wordsIn([...parts, outside].join('\n')));
}

function ofOfficeFile(bytes: Uint8Array, budget: Budget): string | undefined {
  const { entries, fault } = readArchive(bytes, budget);
  if (fault || entries.some(({ path }) => ACTIVE_PART.test(path))) return undefined;
  return entries
    .flatMap((entry) =>
      entry.type === 'file' && entry.bytes && /\.x(?:ht)?ml$/.test(entry.path)
        ? withoutTags(decode(entry.bytes))
        : [],
    )
    .join('\n\n');
}

/** The text of a document, or nothing if it holds macros or scripts, or cannot be opened within the limits. */
export function textOfDocument(bytes: Uint8Array, budget: Budget): string | undefined {
  const head = latin1(bytes.subarray(0, 4));
  try {
    if (head === '%PDF') return ofPdf(bytes, budget);
    if (head.startsWith('PK')) return ofOfficeFile(bytes, budget);
  } catch (error) {
    if (isCensusError(error)) return undefined;
    throw error;
  }
  const whole = latin1(bytes);
  return head.startsWith('\x1f') || ACTIVE_OLE.test(whole) ? undefined : wordsIn(whole);
}
