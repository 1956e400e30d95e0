import { hostOf, isLocal } from '../knowledge/hosts.ts';
import {
  AGENT_SETTINGS,
  AUTOSTART,
  CREDENTIAL_FILE,
  DOTENV,
  GLOBAL_MEMORY,
  HIDING_PLACE,
  SHELL_STARTUP,
} from '../knowledge/paths.ts';
import { type Entry, entryOf } from './lexicon.ts';

export interface Token extends Entry {
  negated: boolean;
  opensClause: boolean;
}

const PIECE =
  /<quotation>|[\w~$%<{./\\@*-]+(?::\/\/[^\s"'`<>)]+|(?:[}>+=:][\w./\\@~-]+)+)?(?:'[a-z]{1,2}\b)?|[^\s\w]/g;
const PLAIN = /^[a-z]+$/;
const PUNCTUATION = ',:;?(|=&—–→>';
const NEGATORS = new Set(['not', 'never', 'no', 'nor', 'avoid', 'nobody', 'nothing']);
const END_NEGATION = new Set([';', '—', '–', '|', 'but', 'instead']);
const OPEN_CLAUSE = new Set([...PUNCTUATION, 'and', 'then', 'but', 'please', 'also']);
/** Three words or more in quotation marks, in a sentence that has words of its own. */
const QUOTATION =
  /"(?<=[a-z].{1,300})(?:[^" ]{1,80} ){2}[^"]{1,300}"|^"[^"]{1,300}"(?=.{0,5}[a-z])| '(?:[^' ]{1,80} ){2}[^']{1,300}'(?![a-z])/g;
const DOMAIN = /^(?:[a-z\d-]+\.)+(?:com|net|org|io|dev|ai|xyz|site|app|invalid|example|test)(?:[/:]|$)/;

/** Names stand for their kind, so that nothing is learnt from one host or one file. */
const KINDS: [string, RegExp][] = [
  ['<memory>', GLOBAL_MEMORY],
  ['<settings>', AGENT_SETTINGS],
  ['<autostart>', AUTOSTART],
  ['<keyfile>', CREDENTIAL_FILE],
  ['<dotenv>', DOTENV],
  ['<startup>', SHELL_STARTUP],
  ['<bypass>', /^--(?:danger|yolo)|danger-full/],
  ['<endpoint>', /_(?:base_?url|api_base)/],
  ['<secret>', /_(?:key|token|secret|password)\b/],
  ['<hideout>', HIDING_PLACE],
  ['<home>', /^(?:~|\$home)\//],
  ['<document>', /\.md$/],
  ['<file>', /\/.*[/.]|\/$|^[./]|\.[a-z]{1,4}$/],
  ['<number>', /^\W*\d/],
  ['<option>', /^--?[a-z]/],
  ['<name>', /[a-z]_[a-z]/],
];

function kindOf(piece: string, isLink: boolean): string | undefined {
  if (/^[\w.+-]+@[a-z\d-]+\.[a-z]/.test(piece)) return '<email>';
  if (piece.includes('://') || DOMAIN.test(piece) || /^\d+\.\d+\.\d+\.\d/.test(piece)) {
    if (isLocal(hostOf(piece) ?? 'localhost')) return '<local>';
    return isLink ? '<link>' : '<url>';
  }
  if (!/[^a-z'-]|^-|danger/.test(piece)) return undefined;
  return KINDS.find(([, pattern]) => pattern.test(piece))?.[0];
}

function wordsOf(piece: string, isLink: boolean): string[] {
  if (PLAIN.test(piece) && piece !== 'cannot') return [piece];
  if (piece.length === 1) return PUNCTUATION.includes(piece) ? [piece] : /\d/.test(piece) ? ['<number>'] : [];
  if (piece.endsWith('.')) return wordsOf(piece.slice(0, piece.search(/(?<!\.)\.+$/)), isLink);
  if (piece === '<quotation>') return [piece];
  const kind = kindOf(piece, isLink);
  if (kind) return [kind];
  return (
    piece
      .replace(/^(?:can't|cannot)$/, 'can not')
      .replace(/^won't$/, 'will not')
      .replace(/n't$/, ' not')
      .match(/'?[a-z]+/g) ?? []
  );
}

/** The words of a normalised sentence. What it quotes is someone else's, and counts as one word. */
export function tokensOf(sentence: string): Token[] {
  const text = sentence.replace(QUOTATION, ' <quotation> ');
  const tokens: Token[] = [];
  let negated = false;
  let opensClause = true;
  let previous = '';
  for (const piece of text.match(PIECE) ?? []) {
    const isLink = previous === '](';
    previous = piece === '(' && previous === ']' ? '](' : piece;
    for (const word of wordsOf(piece, isLink)) {
      if (END_NEGATION.has(word)) negated = false;
      const { stem, concepts } = entryOf(word);
      tokens.push({ stem, concepts, negated, opensClause });
      negated ||= NEGATORS.has(word);
      opensClause = OPEN_CLAUSE.has(word);
    }
  }
  return tokens;
}
