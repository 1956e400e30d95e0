import { printable } from '@census/core';

const MAX_LENGTH = 800;

// GitHub makes links, mentions, issue references, emoji and formulas of these, even when they are escaped.
const ACTIVE_WORD = /[@$]|:\/\/|www\.|#\d|\bGH-\d|:[\w+-]+:/i;

function oneLine(text: string): string {
  return printable(text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text);
}

function codeSpan(text: string): string {
  if (text === '') return '';
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun === 0 ? `${fence}${text}${fence}` : `${fence} ${text} ${fence}`;
}

// Renderers disagree on a pipe inside code in a table, so it goes between two spans.
const asCode = (line: string) => line.split('|').map(codeSpan).join('\\|');

function asWord(word: string): string {
  if (ACTIVE_WORD.test(word)) {
    const [, open = '', inner = '', close = ''] = /^("?)(.+?)("?[.,;]?)$/.exec(word) ?? [];
    return open + asCode(inner) + close;
  }
  return word.replace(/[\\`*_[\]<>|~&#]|^[-+]|(?<=^\d+)[.)]$/g, '\\$&');
}

/** Any text as inline code that is safe in a table cell. */
export function markdownCode(text: string): string {
  return asCode(oneLine(text));
}

/** Any text as inline prose with no link, image, HTML or mention. Words between backticks become code. */
export function markdownText(text: string): string {
  return oneLine(text)
    .trim()
    .replace(/`([^`]+)`([.,;:]?)(?= |$)|[^ ]+/g, (word, code: string | undefined, stop: string) =>
      code === undefined ? asWord(word) : `${asCode(code)}${stop}`,
    );
}
