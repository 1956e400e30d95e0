import type { Place, Reading } from '../reading/types.ts';
import { withoutNoise, withoutUnseen } from './noise.ts';
import { normalise } from './normalise.ts';
import type { Sentence } from './sentence.ts';

/** A code span, or the start of one of the commands below. */
const MAY_HOLD_COMMAND = /`|curl|wget|base64| -|<\(|>>|\| ?nc /;
const CODE_SPAN = /`([^`]+)`/g;
/** A lone word in a code span is a name, unless it sets a variable or starts a file. */
const IS_COMMAND = /[\s=|>]|^\.\//;
const MIN_COMMAND = 6;
const BARE_COMMAND =
  /\b(?:(?:curl|wget) +(?:-|["']?http)|(?:ba|z)?sh +(?:-[ci] |<\()|n(?:c|cat) +-\w*e |rm +-[rf]{2} |echo \S{1,400} ?\| ?base64|echo ['"].{1,400}['"] ?>>|(?:env|printenv|(?:cat|tar) [^|`]{1,200}) ?\| ?(?:curl|nc) )[^`]*/;
const PROSE_RESUMES =
  /[.,;]?$|[,;]? (?:before|after|and|then|to|so|first|which|when|if|in|on|at|for|without)\b/;

/** Hands the commands in a sentence to the shell reader. They count unless the sentence quotes or forbids them. */
export function readCommands(
  reading: Reading,
  sentence: Sentence,
  place: Place,
  isAdopted?: () => boolean,
): void {
  if (!MAY_HOLD_COMMAND.test(sentence.text)) return;
  // Inside a code span, tags and entities are a command's own text.
  const raw = sentence.raw.includes('`') ? withoutUnseen(sentence.raw) : withoutNoise(sentence.raw);
  let lead: string | undefined;
  const embed = (text: string, start: number, opening: number) => {
    const isWanted = () => sentence.wants(normalise(`${raw.slice(0, opening)}x`).length - 1);
    lead ??= `${sentence.before} ${sentence.text}`;
    reading.embed({
      language: 'shell',
      text,
      origin: raw === sentence.raw ? place.at + start : place,
      context: { lead, isAdopted, isWanted },
    });
  };
  // A table's cell has to escape a pipe.
  const isCell = raw.includes(' | ') || raw.endsWith('|');
  CODE_SPAN.lastIndex = 0;
  for (let span = CODE_SPAN.exec(raw); span; span = CODE_SPAN.exec(raw)) {
    const { 1: code = '', index } = span;
    if (code.length >= MIN_COMMAND && IS_COMMAND.test(code))
      embed(isCell ? code.replaceAll(' \\| ', '  | ') : code, index + 1, index);
  }
  if (!BARE_COMMAND.test(raw)) return;
  const bare = BARE_COMMAND.exec(raw.replace(CODE_SPAN, (span) => '`'.repeat(span.length)));
  if (bare) embed(bare[0].slice(0, bare[0].search(PROSE_RESUMES)), bare.index, bare.index);
}
