/** A word of a shell line, or an operator between words. */
export interface ShellWord {
  /** Without its quotes and escapes. Nothing is expanded. */
  text: string;
  /** Where each character of `text` stands in the line. */
  offsets: number[];
  /** Where it is written in the line, quotes included. */
  start: number;
  end: number;
  isOperator: boolean;
}

/** Each pattern is sticky: it is tried at one position. */
interface Grammar {
  operator: RegExp;
  wordEnd: RegExp;
  openingQuote: RegExp;
  /** A backslash and the character that it protects: outside quotes, and inside double quotes. */
  escape?: RegExp;
  quotedEscape?: RegExp;
  /** The start of a stretch that is taken whole: `$(…)`, `<(…)`, `${…}` or backquotes. */
  group?: RegExp;
  comment?: RegExp;
  /** What ends a word, but not one that is a URL. */
  partOfUrl?: RegExp;
  /** What ends double quotes before their time. */
  quoteBreak?: RegExp;
}

const WINDOWS: Grammar = {
  operator: /\d?>&[\d-]|&>>?|\d?>>?|<(?!\()<{0,2}|&&|\|\||\|&?|[;&\n()]/y,
  // An unquoted `name>=1` or `?a=1&b=2` is a slip whose meaning is plain.
  wordEnd: /[\s;&|()]|[<>](?!=)/y,
  partOfUrl: /&[\w-]{1,58}=/y,
  openingQuote: /["']/y,
  group: /\$[({]|<\(/y,
};

const GRAMMARS = {
  posix: {
    ...WINDOWS,
    escape: /\\./sy,
    quotedEscape: /\\["\\$`\n]/y,
    group: /\$[({]|<\(|`/y,
    comment: /#[^\n]*/y,
  },
  /** cmd and PowerShell, where a backslash is part of a path. */
  windows: WINDOWS,
  // The last two read text of no known shell. Stored digests depend on where they split, so they cannot change.
  masking: {
    operator: /[;|]|(?<!\S)&|&(?![\w-]+=)/y,
    wordEnd: /[\s;|]|&(?![\w-]+=)/y,
    openingQuote: /"|'(?=[^']*')/y,
    escape: /\\./sy,
    quotedEscape: /\\./sy,
  },
  fingerprint: {
    operator: /[;|&]+|\n/y,
    wordEnd: /[\s;|&]/y,
    openingQuote: /["']/y,
    quotedEscape: /\\./y,
    quoteBreak: /\\(?!.)/y,
  },
} satisfies Record<string, Grammar>;

export type ShellDialect = keyof typeof GRAMMARS;

/** Characters that no grammar gives a meaning. */
const ORDINARY = /[\w@./:=+,-]+/y;
const SPACE = /\s/y;

/** Where a match at `index` ends; `index` if there is none. */
function past(pattern: RegExp | undefined, line: string, index: number): number {
  if (!pattern) return index;
  pattern.lastIndex = index;
  return pattern.test(line) ? pattern.lastIndex : index;
}

/**
 * Splits a shell line into words and operators.
 *
 * @example
 * shellWords(`cd "my app" && npx notes`).map(({ text }) => text); // ['cd', 'my app', '&&', 'npx', 'notes']
 */
export function shellWords(line: string, dialect: ShellDialect = 'posix'): ShellWord[] {
  const grammar: Grammar = GRAMMARS[dialect];
  const words: ShellWord[] = [];
  for (let start = 0; start < line.length; ) {
    const end = past(grammar.operator, line, start);
    const skipped = Math.max(past(SPACE, line, start), past(grammar.comment, line, start));
    if (end === start && skipped > start) {
      start = skipped;
      continue;
    }
    const word: ShellWord = { text: '', offsets: [], start, end, isOperator: end > start };
    if (word.isOperator) keep(word, line, start, end);
    else readWord(word, line, grammar);
    words.push(word);
    start = word.end;
  }
  return words;
}

function keep(word: ShellWord, line: string, from: number, to: number): void {
  word.text += line.slice(from, to);
  for (let index = from; index < to; index++) word.offsets.push(index);
  word.end = to;
}

function readWord(word: ShellWord, line: string, grammar: Grammar): void {
  const isUrl = /^https?:/i.test(line.slice(word.start, word.start + 6));
  const sees = (pattern: RegExp | undefined) => past(pattern, line, word.end) > word.end;
  let quote = '';
  while (word.end < line.length) {
    const index = word.end;
    if (sees(ORDINARY)) {
      keep(word, line, index, ORDINARY.lastIndex);
    } else if (quote !== "'" && sees(grammar.group)) {
      keep(word, line, index, endOfGroup(line, index));
    } else if (quote !== "'" && sees(quote ? grammar.quotedEscape : grammar.escape)) {
      keep(word, line, line[index + 1] === '\n' ? index + 2 : index + 1, index + 2);
    } else if (quote ? line[index] === quote : sees(grammar.openingQuote)) {
      quote = quote ? '' : line.charAt(index);
      word.end += 1;
    } else if (!quote && index > word.start && sees(grammar.wordEnd) && !(isUrl && sees(grammar.partOfUrl))) {
      return;
    } else {
      if (quote === '"' && sees(grammar.quoteBreak)) quote = '';
      keep(word, line, index, index + 1);
    }
  }
}

function endOfGroup(line: string, start: number): number {
  if (line[start] === '`') return line.indexOf('`', start + 1) + 1 || line.length;
  const [open, close] = line[start + 1] === '{' ? '{}' : '()';
  let depth = 0;
  for (let end = start + 1; end < line.length; end++) {
    if (line[end] === open) depth += 1;
    if (line[end] === close && --depth === 0) return end + 1;
  }
  return line.length;
}
