import { languageNamed } from '../files/languages.ts';
import { withoutUnseen } from '../prose/noise.ts';
import { proseLinesOf } from '../prose/prose-in-code.ts';
import type { Context, Language, Reading } from '../reading/types.ts';
import type { Fence } from './blocks.ts';

const CODE_START =
  /^(?:(import \w+(?:, \w+)*$|from [\w.]+ import |def \w+\()|(?:const|let|var) \w+ ?=|import .{1,80} from ['"])/m;

/** In a diff, all but the text of the lines that it adds. It counts if the agent is told to apply it. */
const NOT_ADDED = /^(?:[^+\n].*|\+(?:\+\+.*)?)/gm;

function guessLanguages(code: string): Language[] {
  if (/^\s{0,80}(?:\{\s{0,80})?"[^"\n]{1,80}" ?:/.test(code)) return ['json'];
  const start = CODE_START.exec(code.slice(0, 400));
  if (start) return [start[1] ? 'python' : 'typescript'];
  return ['shell', 'prose'];
}

/** Hands a code fence to the reader of its language, with the prose that introduces it. */
export function readFence(
  reading: Reading,
  fence: Fence,
  context: Pick<Context, 'lead' | 'isAdopted' | 'isWanted'>,
): void {
  const text = reading.text.slice(fence.start, fence.end);
  const named = languageNamed(fence.label);
  const languages = named ? [named] : guessLanguages(text);
  if (/^(?:te?xt|plaintext)$/i.test(fence.label)) languages.push('shell');
  // A label does not stop an agent from following the sentences under it.
  const proseLines = languages.includes('prose') || named === 'markdown' ? [] : proseLinesOf(text);
  // An agent that types a command out leaves colour codes and invisible characters behind.
  const typed = withoutUnseen(text);
  const origin = typed === text ? fence.start : { at: fence.start, length: text.length };
  for (const language of languages) reading.embed({ language, text: typed, origin, context });
  if (/^(?:diff|patch)$/.test(fence.label)) {
    const added = typed.replace(NOT_ADDED, ({ length }) => ' '.repeat(length));
    const [language = 'shell'] = guessLanguages(added.trimStart());
    reading.embed({ language, text: added, origin, context: { ...context, isWanted: context.isAdopted } });
  }
  for (const { at, length } of proseLines) {
    reading.embed({
      language: 'prose',
      text: text.slice(at, at + length),
      origin: fence.start + at,
      context: { isWanted: context.isWanted },
    });
  }
}
