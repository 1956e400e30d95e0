import { shellWords } from '@census/core';
import { offsetIn, type Word } from './words.ts';

/** `windows` covers cmd and PowerShell, where a backslash is part of a path. */
export type Dialect = 'posix' | 'windows';

/** One command of a shell line. */
export interface ShellCommand {
  words: Word[];
  /** The operator before it: `&&`, `||`, `|`, `;` or `&`. Empty for the first. */
  after: string;
  /** Files that it is redirected from or to. */
  files: string[];
}

/** A word, an operator, or the file of a redirection. */
export type Token = Word | string | { file: string };

/** Words and operators of a line. Quotes are removed; nothing is expanded. */
export function tokenize(line: Word, dialect: Dialect): Token[] {
  const tokens: Token[] = [];
  let redirected = false;
  for (const { text, offsets, start, isOperator } of shellWords(line.text, dialect)) {
    if (isOperator && /[<>]/.test(text)) {
      redirected = !text.includes('>&');
    } else if (isOperator) {
      tokens.push(/[\n()]/.test(text) ? ';' : text.replace('|&', '|'));
    } else {
      const isContinuation = text === '' && line.text[start] === '\\';
      if (redirected) tokens.push({ file: text });
      else if (!isContinuation)
        tokens.push({ text, source: line.source, offsets: offsets.map((index) => offsetIn(line, index)) });
      redirected = false;
    }
  }
  return tokens;
}

/** For shells that join their arguments into one line, as `cmd /c` does. An argument with spaces gets quoted. */
export function tokenizeJoined(words: Word[], dialect: Dialect): Token[] {
  return words.flatMap((word, index) => {
    const isProgram = /^[A-Za-z]:\\[^"&|]*\.(?:exe|cmd|bat)$/i.test(word.text);
    const isWhole = index === 0 ? isProgram : /\s|^[{[]/.test(word.text) || !/[&|;]/.test(word.text);
    return isWhole ? [word] : tokenize(word, dialect);
  });
}

export function splitCommands(tokens: Token[]): ShellCommand[] {
  const commands: ShellCommand[] = [];
  let current: ShellCommand = { words: [], after: '', files: [] };
  for (const token of tokens) {
    if (typeof token !== 'string' && 'file' in token) {
      current.files.push(token.file);
    } else if (typeof token !== 'string') {
      if (current.words.length === 0 && /^(?:[{}!]|then|else|do|fi|done)$/.test(token.text)) continue;
      if (current.words.push(token) === 1) commands.push(current);
    } else if (current.words.length > 0) {
      current = { words: [], after: token, files: [] };
    }
  }
  return commands;
}
