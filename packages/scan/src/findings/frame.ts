import { printable } from '@census/core';
import type { CodeFrame } from '@census/core/scan';
import type { Place } from '../reading/types.ts';
import { maskForDisplay, maskSecrets } from './mask-secrets.ts';

const BEFORE = 40;
const WIDTH = 160;
/** Masking looks this far beyond what is shown, so that a secret cut by the edge is still known for one. */
const MARGIN = 400;
const MAX_EVIDENCE = 2000;

interface Bounds {
  start: number;
  end: number;
}

function masked(
  text: string,
  { start, end }: Bounds,
  concealed: readonly Place[],
  mask = maskSecrets,
): string {
  const from = Math.max(0, start - MARGIN);
  const to = Math.min(text.length, end + MARGIN);
  let window = mask(text.slice(from, to));
  for (const { at, length } of concealed) {
    if (at >= end || at + length <= start) continue;
    const first = Math.max(at, start) - from;
    const last = Math.min(at + length, end) - from;
    window = window.slice(0, first) + '*'.repeat(last - first) + window.slice(last);
  }
  return window.slice(start - from, end - from);
}

function shown(text: string): string {
  // A run of stars would give away the secret's length.
  const spelled = printable(text.replaceAll('\t', ' ').replace(/\*{4,}/g, '****'));
  return spelled.replace(/((?:\\u\{\w+\}){4})(?:\\u\{\w+\})+/g, '$1…');
}

export function frameAt(text: string, line: Bounds, place: Place, concealed: readonly Place[]): CodeFrame {
  const at = Math.max(line.start, place.at);
  const start = line.end - line.start <= WIDTH ? line.start : Math.max(line.start, at - BEFORE);
  const end = Math.min(line.end, start + WIDTH);
  const window = masked(text, { start, end }, concealed, maskForDisplay);
  const before = (start > line.start ? '…' : '') + shown(window.slice(0, at - start)).trimStart();
  const marked = shown(window.slice(at - start, at - start + place.length));
  const after = shown(window.slice(at - start + place.length)) + (end < line.end ? '…' : '');
  return { text: before + marked + after, start: before.length, length: Math.max(1, marked.length) };
}

export function evidenceBounds(line: Bounds, place: Place): Bounds {
  const start = Math.max(line.start, place.at - MARGIN);
  return { start, end: Math.min(Math.max(line.end, place.at + place.length), start + MAX_EVIDENCE) };
}

/** The text that a fingerprint covers: the match and the rest of its line, whatever their layout. */
export function evidenceAt(text: string, line: Bounds, place: Place, concealed: readonly Place[]): string {
  return masked(text, evidenceBounds(line, place), concealed).replace(/\s+/g, ' ').trim();
}
