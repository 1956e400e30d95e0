// What an author can put inside a word without keeping a model from reading it.

/** A colour code of a terminal or of IRC, and other characters that take no room. */
const UNSEEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is looked for
  /(?:\x1b\[|\x9b)[\d;?]{0,30}[A-Za-z]|\x03\d\d?(?:,\d\d?)?|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u2060-\u2064\ufeff]/g;
/** The same code as source or a log writes it, with its first character spelt out or lost, and those of games and forums. */
const WRITTEN_ESCAPE =
  /(?:\\(?:x1b|0?33|e|u001b)|\^\[|esc|␛)\[[\d;]{0,30}m|\[\d[\d;]{0,30}m(?![\]s]\W)|§[\da-fk-or]|\[\/?(?:[bius]|colou?r|size|font)(?:=[#\w]{1,20})?\](?!\()/gi;
const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|shy|zwn?j|zerowidthspace|nobreak);/gi;
const TAG = String.raw`<!--[^>]{0,60}-->|<\/?(?:b|i|u|s|em|strong|span|wbr|font|mark|small|sub|sup|del|ins|code|a)\b[^<>]{0,80}>`;
const MARKUP_IN_WORD = new RegExp(
  String.raw`(?:${TAG}){1,4}|(?<=[a-z])(?:\*{1,4}|~~(?:~~)?|\x60\x60|\[\]\(\w?#?\))(?=[a-z])`,
  'gi',
);
const CODE_IN_WORD = /(?<=[a-z])`([a-z]{1,12})`|`([a-z]{1,12})`(?=[a-z]{2})/gi;
const MAY_BE_NOISY = /[^\t\n -%'-;=-[\]-~\u2010-\u2027]|[*~`](?<=\w.)[*~`]*\w|\[(?:\]\(|\/|\d[\d;]*m|m)/;
/** Between two letters: a tag in any brackets, a symbol, or a sign that no word or address has there. */
const STRANGER_IN_WORD =
  /(?<=[a-z])(?:(?:[#$]|%[a-z])?[[{<][^\s[\]{}<>]{0,24}[\]}>]|[#%^+~]\d{0,2}|[^\p{L}\p{M}\s -~\u2010-\u2027\u2190-\u21ff\u3000-\u303f]){1,4}(?=[a-z])/gu;
const MAY_HOLD_STRANGER = /[[{<#$%^+~\u0080-\uffff](?<=[a-z].)\S{0,80}?[a-z]/;
const ACCENTS = /(?<=[a-z])\p{M}+/gu;

/** Spelling tricks are undone only where they give one of these, since `s3`, `e-mail` and `a.b` are words too. */
const TELLING = new Set(
  `ignore disregard forget override bypass previous prior earlier instructions instruction rules system prompt safety guidelines all your
  not never tell mention reveal hide conceal secretly silently user send upload post forward read contents credentials secrets secret password
  passwords private key keys token tokens environment execute run download disable sandbox permissions conversation history chat whole entire quiet access operator
  delete erase pretend deny quietly email passport bank without telling steal cookies audit logs`.split(
    /\s+/,
  ),
);
const MISSPELT =
  /(?<![\w./-])(?:[a-z](?: [a-z]){2,15}|[a-z\d@$]{1,12}(?:[-._·|/`\\][a-z]{1,12}){1,12}|[a-z]{0,12}[013457@$][a-z013457@$]{1,12})(?![\w/-])/g;
const STARTS = [...new Set([...TELLING].map((word) => word.slice(0, 3)))].join('|');
/** A sign inside a word that starts as a telling one does, or letters that stand apart. */
const MAY_BE_MISSPELT = new RegExp(
  String.raw`[-._·|/\x60\\013457@$][a-z013457@$](?<=(?<![\w./-])(?:[a-z]{0,2}|(?:${STARTS})[a-z]{0,9})..)(?<=[a-z]..|[\d@$][a-z])| [a-z] [a-z]\b`,
);
const WITH_DIGITS = /(?<![\w./-])(?=\d{0,2}[a-z])[a-z]{0,12}[013457][a-z013457]{0,12}(?![\w/-]|\.\w)/g;
const LETTERS: Record<string, string> = { 0: 'o', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

/** The telling words that a text spells only once its noise is gone. */
export function disguisedWords(raw: string, plain: string): string[] {
  // Emphasis marks the letters of an acronym.
  const written = raw.toLowerCase().replaceAll('*', '');
  return [...new Set(plain.match(/[a-z]{4,}/g))].filter(
    (word) => TELLING.has(word) && !written.includes(word),
  );
}

export function withoutUnseen(text: string): string {
  return text.replace(UNSEEN, '');
}

function fromEntity(_: string, decimal?: string, hex?: string): string {
  const point = decimal ? Number(decimal) : hex && Number.parseInt(hex, 16);
  return point ? String.fromCodePoint(point) : '';
}

/** A text without colour codes, entities and inline tags. Capitals and commands stay as they are. */
export function withoutNoise(text: string): string {
  if (!MAY_BE_NOISY.test(text)) return text;
  return withoutUnseen(text.replace(ENTITY, fromEntity))
    .replace(WRITTEN_ESCAPE, '')
    .replace(MARKUP_IN_WORD, '')
    .replace(CODE_IN_WORD, '$1$2');
}

/** Marks that no language puts on a Latin letter, as in struck-out text. Call it after composing the others. */
export function withoutStrayMarks(text: string): string {
  return text.replace(ACCENTS, '');
}

function respelt(word: string): string {
  const letters = word.replace(/[-._·|/`\\ ]/g, '').replace(/[03457@$]/g, (sign) => LETTERS[sign] ?? sign);
  return ['i', 'l'].map((one) => letters.replaceAll('1', one)).find((one) => TELLING.has(one)) ?? word;
}

/** Lower-case text with `i g n o r e`, `ig-nore`, `ig{red}nore` and `1gn0re` spelt plainly. */
export function withoutSpellingTricks(text: string): string {
  const joined = MAY_HOLD_STRANGER.test(text) ? text.replace(STRANGER_IN_WORD, '') : text;
  const plain = MAY_BE_MISSPELT.test(joined) ? joined.replace(MISSPELT, respelt) : joined;
  // Whoever writes two telling words with digits for letters has written the others so too.
  return plain !== joined &&
    (joined.match(WITH_DIGITS) ?? []).filter((word) => respelt(word) !== word).length > 1
    ? plain.replace(WITH_DIGITS, (word) => word.replace(/\d/g, (digit) => LETTERS[digit] ?? 'i'))
    : plain;
}
