/** A word of a launch, and where its characters stand in the entry. */
export interface Word {
  text: string;
  /** Index of the argument that it came from; `COMMAND` for the command; null if it was decoded. */
  source: number | null;
  /** Offset in the source of each character. Absent where the word is the whole source. */
  offsets?: number[];
}

export const COMMAND = -1;

export function offsetIn(word: Word, index: number): number {
  return word.offsets?.[index] ?? index;
}

/** The word made of the characters at these indexes. */
function pick(word: Word, indexes: number[]): Word {
  return {
    text: indexes.map((index) => word.text[index]).join(''),
    source: word.source,
    offsets: indexes.map((index) => offsetIn(word, index)),
  };
}

export function slice(word: Word, start: number, end = word.text.length): Word {
  if (start === 0 && end === word.text.length) return word;
  const offsets: number[] = [];
  for (let index = start; index < end; index++) offsets.push(offsetIn(word, index));
  return { text: word.text.slice(start, end), source: word.source, offsets };
}

export function trim(word: Word): Word {
  const start = word.text.length - word.text.trimStart().length;
  return slice(word, start, Math.max(start, word.text.trimEnd().length));
}

export function splitAtSpaces(word: Word): Word[] {
  return [...word.text.matchAll(/\S+/g)].map((match) =>
    slice(word, match.index, match.index + match[0].length),
  );
}

const WITH_DEFAULT = /\$\{[A-Za-z_]\w{0,200}:-((?:[^${}]|\$\{\w+\}|\$(?!\{))*)\}/g;

/** `${NAME:-default}` becomes its default. Other variables stay as written. */
export function applyDefaults(word: Word): Word {
  if (!word.text.includes(':-')) return word;
  const dropped = new Uint8Array(word.text.length);
  for (const match of word.text.matchAll(WITH_DEFAULT)) {
    const end = match.index + match[0].length;
    dropped.fill(1, match.index, end - 1 - (match[1]?.length ?? 0)).fill(1, end - 1, end);
  }
  return pick(
    word,
    [...dropped.keys()].filter((index) => !dropped[index]),
  );
}

/** `C:\tools\NPX.cmd` is `npx`. */
export function programName(path: string): string {
  if (/^[a-z\d-]*$/.test(path)) return path;
  const base = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return base.toLowerCase().replace(/\.(?:exe|cmd|bat|ps1)$/, '');
}

export const isWebUrl = (text: string): boolean => /^(?:https?|wss?):\/\//i.test(text);

export const startsWithVariable = (text: string): boolean => /^(?:\$[{\w]|%\w+%|\{(?:env|file):)/.test(text);

/** Starts at a root, a home folder, the current folder or a variable that names a folder. */
export function isPath(text: string): boolean {
  return (
    /^(?:[./\\~]|[A-Za-z]:[/\\]|file:)/.test(text) ||
    (startsWithVariable(text) && /[/\\]|folder|root|dir|home|pwd/i.test(text))
  );
}

export function isScript(text: string): boolean {
  return /\.(?:[cm]?[jt]sx?|pyw?|sh|rb|php)(?::\w+)?$/i.test(text) && !isWebUrl(text);
}
