// The masker hides whatever may be a secret, and so also code and odd names that decide what runs.
// Those leave a fingerprint here, so that a change shows. Any other hidden word leaves none.
import { MASK, type ServerEntry, sha256, shellWords } from '@census/core';
import { stableInput } from '@census/resolve';

const ABSOLUTE_PATH = /(?<=^|[\s="',;]|:-|file:\/\/)(?:\/|[A-Za-z]:[/\\])(?:[^\s"',;:/\\]+[/\\]+)+/g;
const ONLY_A_PATH = /^(?:--[\w-]+=)?(?:\/|[A-Za-z]:[/\\]|\.{1,2}[/\\]|\$\{\w+\}[/\\])[^=;|&]*$/;
const SCRIPT = /^[^\s=:]+\.(?:[cm]?[jt]s|py|sh|rb|php|jar|exe|dll|ps1|bat|cmd)$/;
const SHELL = /(?:^|[/\\])(?:(?:ba|z|da)?sh|cmd|pwsh|powershell)(?:\.exe)?$/i;
/** Programs whose first operand says what runs. */
const LAUNCHER =
  /(?:^|[/\\])(?:node|bun|deno|tsx|python[\d.]*|py|ruby|perl|php|java|go|uv|poetry|p?npm|yarn|env|exec)(?:\.exe)?$/;
/** Words that come before that operand. */
const PREAMBLE = /^(?:-|\/[a-z]$|[A-Z_]+=|(?:run|eval)$)/i;
const PRELOAD = /^(?:-r|--require|--import|--loader|--directory|--project)$/;
const INLINE_CODE = /^--(?:eval|print|require|import|loader)=/;

/** Text up to the end of its last variable. */
export const CLIENT_VARIABLE =
  /^.*(?:\$\{(?!project\}|home\}|path:|hidden:)[^}]{0,200}\}|\$[A-Z_]+|\{env:\w+\}|%\w+%)/;

export const fingerprint = (text: string) => sha256(text).slice(-16);

/** A `variable` stands for text that the client fills in, and so fits whatever a guard is given. */
const hidden = (text: string, context = text) =>
  `\${${CLIENT_VARIABLE.test(context) ? 'variable' : 'hidden'}:${fingerprint(text)}}`;

/** The words and operators of a line, with their quotes. */
export const writtenWords = (line: string): string[] =>
  shellWords(line, 'fingerprint').map(({ start, end }) => line.slice(start, end));

type Role = 'code' | 'line' | 'argument';

/** Tells the programs, scripts and inline code of a command from their arguments. */
function rolesOf(words: string[]): Role[] {
  let next: Role = 'code';
  return words.map((word, at): Role => {
    const role = next;
    if (/^[;|&\n]+$/.test(word)) next = 'code';
    else if (role === 'argument') return role;
    else if (PREAMBLE.test(word)) return INLINE_CODE.test(word) ? 'code' : 'argument';
    else if (!PRELOAD.test(words[at - 1] ?? ''))
      next = SHELL.test(word) ? 'line' : LAUNCHER.test(word) ? 'code' : 'argument';
    return /\S\s/.test(word) && (role === 'line' || at === 0) ? 'line' : 'code';
  });
}

/** A masked word without its machine paths. */
export function lockedWord(raw: string, masked = raw, isCode = false): string {
  const isFile = (masked !== MASK && ONLY_A_PATH.test(raw)) || SCRIPT.test(raw);
  if (isFile || isCode) {
    const [, flag = '', name] = /^(--[\w-]+=)?(?:\/|[A-Za-z]:[/\\]).+[/\\]([^/\\]*)$/.exec(masked) ?? [];
    if (name !== undefined) return `${flag}\${path:${fingerprint(raw)}}/${name}`;
    if (masked !== raw) return hidden(raw);
  }
  return masked.replace(ABSOLUTE_PATH, (folder) => `\${path:${fingerprint(folder)}}/`);
}

function lockedLine(raw: string, masked: string): string {
  const words = writtenWords(raw);
  const shown = new Set(writtenWords(masked));
  const roles = rolesOf(words);
  const code = words.filter((word, at) => roles[at] !== 'argument' && !shown.has(word));
  return lockedWord(masked) + (code.length > 0 ? ` ${hidden(code.join(' '), raw)}` : '');
}

/** An entry's command and arguments as the lock holds them. */
export function lockedCommand(entry: ServerEntry): string[] | undefined {
  const { command, args = [] } = stableInput(entry);
  if (command === undefined) return undefined;
  const raw = [entry.command ?? '', ...entry.args];
  const roles = rolesOf(raw);
  return [command, ...args].map((masked, at) =>
    roles[at] === 'line'
      ? lockedLine(raw[at] ?? '', masked)
      : lockedWord(raw[at] ?? '', masked, roles[at] === 'code'),
  );
}
