// The first pass of masking. Digests are computed from its output, so new rules go into conceal.ts.
import { isPlainName, isPlainWord, isSecretName, isVariable } from './harmless.ts';
import { isLabel, MASK, maskUrlByShape, URL_START } from './mask-url.ts';
import { shellWords } from './shell-words.ts';

const ROOTED_PATH = /^(?:[/\\]|~|\.\.?(?:[/\\]|$)|[A-Za-z]:[/\\]|(?:\$\{?|%|\{)[\w:]+[}%]?[/\\])/;
const WORD_OPTION =
  /^-(?:[a-oq-tv-z][a-z]{1,2}|(?:no)?(?:profile|logo|exit|interactive)|command|file|executionpolicy|classpath)$/i;
const SHORT_SECRET_FLAG = /^-[pPkKtuaH]$|^--(?:headers?|user|env|set)$/;
/** Nothing, a one-letter flag, or a shell's brackets. */
const ALWAYS_PLAIN = /^(?:-[a-zA-Z]|[[\]{}])?$/;
const MAX_NESTING = 4;

type Keep = readonly string[];

export function maskArgsByShape(args: readonly string[], keep: Keep = []): string[] {
  return args.map((arg, index) => maskAfter(args[index - 1] ?? '', arg, keep, 0));
}

export function maskCommandByShape(command: string, keep: Keep = []): string {
  return isPlainName(command) && !command.includes(' ') ? command : maskWord(command, keep, 0);
}

function maskAfter(previous: string, word: string, keep: Keep, depth: number): string {
  if (!announcesSecret(previous) || isVariable(word) || keep.includes(word))
    return maskWord(word, keep, depth);
  // The flag before may have been a switch, as in `--no-auth --port 80`.
  if (/^--[a-z]+(?:-[a-z]+)*(?:=|$)|^-[a-zA-Z]$|^--$/.test(word)) return maskWord(word, keep, depth);
  if (!SHORT_SECRET_FLAG.test(previous)) return MASK;
  if (previous === '--env' && /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(word)) return maskWord(word, keep, depth);
  if (/^(?:stdio|sse|http|\d{2,5}:\d{2,5})$/.test(word)) return word;
  const name = (/^-H|header/.test(previous) ? /^([\w-]+): ?/ : /^(\w+)=/).exec(word);
  return name && isLabel(name[1] ?? '') ? name[0] + hide(word.slice(name[0].length)) : MASK;
}

function announcesSecret(word: string): boolean {
  if (SHORT_SECRET_FLAG.test(word) || /^(?:bearer|basic|token|password|[\w-]{2,}:)$/i.test(word)) return true;
  return /^(?:--?|\/)[\w.-]+$/.test(word) && isSecretName(word);
}

const hide = (value: string): string => (isVariable(value.replace(/^(?:Bearer|Basic) /, '')) ? value : MASK);

function maskWord(word: string, keep: Keep, depth: number): string {
  if (ALWAYS_PLAIN.test(word) || keep.includes(word)) return word;
  if (depth > MAX_NESTING || /^\s*(?:\{\s*["'\\]|\[\s*["'{\\])/.test(word)) return MASK;
  if (hasPlainDefault(word, depth)) return word;
  const equals = /^(?:\$env:)?([\w.@:/-]+)=(?!=\d)/.exec(word);
  if (equals && !URL_START.test(word)) return maskAssignment(equals[0], equals[1] ?? '', word, keep, depth);
  if (/\s/.test(word)) return isPathWithSpaces(word) ? maskFilePath(word) : maskLine(word, keep, depth + 1);
  if (URL_START.test(word)) return maskUrlByShape(word);
  if (word.startsWith('-')) return maskFlag(word);
  if (isVariable(word) || /^(?:[;|&<>()]+|\d?>&\d|\d?>>?(?:\/dev\/null|nul)?)$/.test(word)) return word;
  if (/^[A-Z][A-Z\d]{0,11}(?:_[A-Z]{1,14})+$/.test(word) && /_(?:KEY|TOKEN|URL|HOST|ID)$/.test(word))
    return word;
  if (ROOTED_PATH.test(word)) return maskFilePath(word);
  return isPlainReference(word) ? word : MASK;
}

/** `${PROJECT_DIR:-.}/server.js` is as harmless as `./server.js`, unless the variable is a secret's. */
function hasPlainDefault(word: string, depth: number): boolean {
  const [lead, name = '', fallback = ''] = /^\$\{(\w+):-([^\s{}]*)\}/.exec(word) ?? [];
  if (!lead || !isLabel(name) || isSecretName(name)) return false;
  const expanded = fallback + word.slice(lead.length);
  return maskWord(expanded, [], depth + 1) === expanded;
}

function maskAssignment(prefix: string, name: string, word: string, keep: Keep, depth: number): string {
  if (!isLabel(name) || (!name.startsWith('-') && /^[^=]+=+$/.test(word) && !/^[A-Z_]+$/.test(name)))
    return MASK;
  const value = word.slice(prefix.length);
  if (name.startsWith('-')) {
    const quote = /^(["']).*\1$/s.exec(value)?.[1] ?? '';
    const inner = quote ? value.slice(1, -1) : value;
    const secret = /^-[^-]./.test(name) || (announcesSecret(name) && inner.startsWith('-'));
    return prefix + quote + (secret ? hide(inner) : maskAfter(name, inner, keep, depth + 1)) + quote;
  }
  // `NAME=value program …` is a shell line, but `NAME=two words` is one value.
  const isLine = keep.some((kept) => value.includes(` ${kept}`));
  return isLine && depth === 0 ? maskLine(word, keep, depth + 1) : prefix + hide(value);
}

function maskFlag(flag: string): string {
  if (flag.startsWith('--')) return isLabel(flag.slice(2)) && !/\d{3}|:/.test(flag) ? flag : MASK;
  // `-pVALUE` carries its value.
  return flag.length <= 2 || WORD_OPTION.test(flag) ? flag : flag.slice(0, 2) + MASK;
}

function maskLine(line: string, keep: Keep, depth: number): string {
  return replaceWords(line, (words) =>
    words.map((word, at) => maskAfter(words[at - 1] ?? '', word, keep, depth)),
  );
}

/** Rewrites the words of a line, each inside any quotes around it, and leaves what stands between them. */
export function replaceWords(line: string, replace: (words: string[]) => string[]): string {
  const spans = shellWords(line, 'masking').flatMap(({ start, end, isOperator }) => {
    const quoted = Number(/^(["']).*\1$/s.test(line.slice(start, end)));
    return isOperator ? [] : [{ start: start + quoted, end: end - quoted }];
  });
  const words = replace(spans.map(({ start, end }) => line.slice(start, end)));
  const pieces = spans.map(({ start }, at) => line.slice(spans[at - 1]?.end ?? 0, start) + words[at]);
  return pieces.join('') + line.slice(spans.at(-1)?.end ?? 0);
}

function isPathWithSpaces(word: string): boolean {
  return ROOTED_PATH.test(word) && !/\s-|[;|&="'\n]|:\/\//.test(word) && /\s[^\s/\\]+[/\\]\S+$/.test(word);
}

function maskFilePath(path: string): string {
  const isPlain = (segment: string): boolean => isPlainName(segment) || segment.split(':').every(isPlainName);
  return path.replace(/[^/\\]+/g, (segment) => (isPlain(segment) ? segment : MASK));
}

/** A word, a relative path, or a package or image with its version. */
function isPlainReference(word: string): boolean {
  if (
    /^(?:github|gitlab|bitbucket):[\w-]+\/[\w.-]+(?:#(?:[\da-f]{40}|[a-z]{1,12}|v?[\d.]{1,12}))?$/.test(word)
  )
    return true;
  const name = word.replace(/(?:[@:]latest|(?:@[\^~]?|[=~<>]=|:)v?\d{1,4}(?:\.\d{1,4}){1,3})$/, '');
  const segments = name.split(/[/\\]/);
  if (segments.some((segment) => segment.includes('@', 1))) return false;
  return segments.every(segments.length > 1 ? isPlainName : isPlainWord);
}
