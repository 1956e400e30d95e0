import { printable } from '@census/core';
import { diffArrays } from 'diff';
import type { Style } from '../../support/style.ts';

const CONTEXT_TOKENS = 12;
const MAX_EDITS = 1500;

const LOOKS_LATIN = /[\p{Script=Cyrillic}\p{Script=Greek}]/gu;

const spelled = (char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`;

/**
 * Others' text on one line. Line breaks, invisible characters, look-alike letters inside a Latin word and padding
 * that pushes text out of view all show.
 */
export function visible(text: string): string {
  const plain = text
    .replace(/\r?\n/g, '⏎')
    .replace(/\p{L}+/gu, (word) => (/[a-z]/i.test(word) ? word.replace(LOOKS_LATIN, spelled) : word));
  return printable(plain)
    .replace(/[^\S ]|\u2800/g, spelled)
    .replace(/[ ⏎]{24,}/g, (run) => `‹${run.length} blanks›`);
}

/** `[-removed-]{+added+}`, as git writes it. Long unchanged stretches are left out; changed words never are. */
export function wordDiff(style: Style, before: string, after: string): string {
  const removed = (text: string) => (text ? style.red(`[-${visible(text)}-]`) : '');
  const added = (text: string) => (text ? style.green(`{+${visible(text)}+}`) : '');
  if (before !== after && before.normalize() === after.normalize())
    return 'the same text in another Unicode form';
  // Pieces of an address or a name are harder to read than the two wholes.
  if (!/\s/.test(before + after)) return removed(before) + added(after);
  const parts = diffArrays(tokensOf(before), tokensOf(after), { maxEditLength: MAX_EDITS });
  if (!parts) return removed(before) + added(after);

  let line = '';
  let pending = { before: '', after: '' };
  for (const [index, part] of parts.entries()) {
    const text = part.value.join('');
    const isInner = index > 0 && index < parts.length - 1;
    // A lone space between two changes joins them, so that a rewritten phrase reads as one.
    const joins = !part.added && !part.removed && isInner && text === ' ';
    if (part.removed || joins) pending.before += text;
    if (part.added || joins) pending.after += text;
    if (part.added || part.removed || joins) continue;
    line +=
      removed(pending.before) +
      added(pending.after) +
      visible(shortened(part.value, index > 0, index < parts.length - 1));
    pending = { before: '', after: '' };
  }
  return line + removed(pending.before) + added(pending.after);
}

function tokensOf(text: string): string[] {
  return text.match(/\s+|[\p{L}\p{N}_]+|./gsu) ?? [];
}

function shortened(tokens: string[], followsChange: boolean, precedesChange: boolean): string {
  const head = followsChange ? tokens.slice(0, CONTEXT_TOKENS) : [];
  const tail = precedesChange ? tokens.slice(-CONTEXT_TOKENS) : [];
  if (tokens.length <= head.length + tail.length + CONTEXT_TOKENS) return tokens.join('');
  return `${head.join('')}…${tail.join('')}`;
}
