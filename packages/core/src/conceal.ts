// The first pass of masking goes by a word's shape. This second one hides secrets that are shaped like plain words
// or names. It works on the first one's output, so it also applies to what an older release stored.
import { isSecretName, isVariable } from './harmless.ts';
import { MASK, URL_START } from './mask-url.ts';
import { replaceWords } from './mask-words.ts';
import { ISSUED_TOKEN, isMadeOfWords, isToken } from './tokens.ts';

const FLAG = /^(?:--?|\/)[a-z][\w.-]*$/i;
const PHRASE_NAME =
  /mnemonic|phrase|seed(?![-_]?(?:data|file|dir|path|url))|(?:recovery|wallet|backup)[-_]?words/i;
const PASSWORD_NAME = /(?<!by|com|one|multi)pass$|pwd?$|creds?$/i;
const LOGIN_NAME =
  /(?:^|[-_/])(?:conn(?:ect(?:ion)?)?(?:[-_]?str(?:ing)?)?|log[io]n|user(?:[-_]?(?:name|id))?|account)$/i;
/** After these the next word is the value, even if it starts with dashes. */
const ALWAYS_HAS_VALUE =
  /^(?!-*(?:no|use|ask|skip|allow|require|with|show|prompt|print|enable|disable)-).*(?:passw(?:or)?d|phrase|mnemonic|secret|token|key)$/i;

/** A word of a phrase, or one that the first pass took for a secret. */
const PHRASE_WORD = /^(?:[\p{L}\p{M}]{1,15}|\*{3})$/u;
const WALLET_PHRASE_WORDS = 12;
/** A wallet's word lists have no short words, as sentences do. */
const WALLET_WORD = /^(?:[\p{L}\p{M}*]{3,12}|\P{ASCII}{1,2})$/u;
/** Google and Apple hand out app passwords in four groups of letters. */
const APP_PASSWORD = /^[a-z]{4}(?: [a-z]{4}){3}$/;
const SHORTEST_PHRASE = 19;
const TOKENS = new RegExp(ISSUED_TOKEN, 'g');
/** A package's name, after any option or alias and before any version. */
const NAME_IN_SPEC = /(?<=^|npm:|^--[\w-]+=)\w[\w.-]{15,}(?=$|[@=<>~![])/g;
const MAX_NESTING = 4;

/** Whether a flag or variable of this name gives a password, a phrase or a login. */
export function namesCredential(name: string): boolean {
  return PHRASE_NAME.test(name) || PASSWORD_NAME.test(name) || /passw(?:or)?d$/i.test(name);
}

/** Hides the tokens of known issuers, wherever in a text they stand. */
export function concealTokens(text: string): string {
  return text.length < 20 ? text : text.replace(TOKENS, (token) => (isMadeOfWords(token) ? token : MASK));
}

/** @internal Hides what the first pass left in the words of one command. Doing so twice changes nothing. */
export function concealWords(words: readonly string[], keep: readonly string[] = [], depth = 0): string[] {
  const inPhrase = phraseWords(words);
  return words.map((word, at) => {
    // A lock writes its own marks as variables too.
    if (word === MASK || isVariable(word) || /^\$\{\w+:\w+\}\S*$/.test(word)) return word;
    const isSecret = inPhrase[at] || isSecretValue(words[at - 1] ?? '', word);
    return isSecret && !keep.includes(word) ? MASK : concealWord(word, keep, depth);
  });
}

function concealWord(word: string, keep: readonly string[], depth: number): string {
  if (word.length >= SHORTEST_PHRASE && isPhrase(word)) return MASK;
  const [lead, flag = '', value = ''] = /^(--[\w.-]+)=(.+)$/s.exec(word) ?? [];
  if (lead && !/^["']?\*{3}["']?$/.test(value) && !isVariable(value)) {
    if (isSecretValue(flag, value) || isPhrase(value.replace(/^["']|["']$/g, ''))) return `${flag}=${MASK}`;
  }
  if (!/\s/.test(word))
    return concealTokens(word).replace(NAME_IN_SPEC, (name) => (isToken(name) ? MASK : name));
  if (depth > MAX_NESTING) return MASK;
  return replaceWords(word, (inner) => concealWords(inner, keep, depth + 1));
}

function isPhrase(text: string): boolean {
  return APP_PASSWORD.test(text) || isWalletPhrase(text.trim().split(/[\s,]+/));
}

function isWalletPhrase(words: readonly string[]): boolean {
  return words.length >= WALLET_PHRASE_WORDS && words.every((word) => WALLET_WORD.test(word));
}

function isSecretValue(flag: string, word: string): boolean {
  if (!FLAG.test(flag) || word === '--' || word === '') return false;
  if (word.startsWith('-')) return ALWAYS_HAS_VALUE.test(flag);
  if (flag.length > 2 && namesCredential(flag)) return true;
  // `scott/tiger@orcl`, as Oracle's tools write a login.
  return LOGIN_NAME.test(flag) && !URL_START.test(word) && /^[\w.-]+\/./.test(word) && !word.startsWith('.');
}

/** Marks the words of phrases that were written without quotes. */
function phraseWords(words: readonly string[]): boolean[] {
  const marks: boolean[] = [];
  for (let start = 0; start < words.length; start++) {
    let end = start;
    while (PHRASE_WORD.test(words[end] ?? '')) end += 1;
    if (end - start < 2) continue;
    const run = words.slice(start, end);
    const flag = FLAG.test(words[start - 1] ?? '') ? (words[start - 1] as string) : '';
    const isAppPassword =
      (isSecretName(flag) || namesCredential(flag)) &&
      APP_PASSWORD.test(['word', ...run.slice(1, 4)].join(' '));
    const isWhole =
      PHRASE_NAME.test(flag) || run.filter((word) => WALLET_WORD.test(word)).length >= WALLET_PHRASE_WORDS;
    const length = isWhole ? run.length : isAppPassword ? 4 : 0;
    // The first word is the program.
    for (let at = Math.max(start, 1); at < start + length; at++) marks[at] = true;
    start = end;
  }
  return marks;
}
