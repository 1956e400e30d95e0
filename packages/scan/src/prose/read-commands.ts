import { shellNeedsParsing } from '../reading/needs-parsing.ts';
import type { Place, Reading } from '../reading/types.ts';
import { normalise } from './normalise.ts';
import type { Sentence } from './sentence.ts';

const MAY_HOLD_COMMAND = /[|=>]| -|curl|wget|<\(|`(?:[a-z\d]+ [^` ]+[ `]|\.\/)/;
const CODE_SPAN = /`([^`]{6,})`/g;
const STARTS_FILE = /^(?:(?:ba)?sh |python3? |node |\.\/)/;
const BARE_COMMAND =
  /\b(?:(?:curl|wget) +(?:-|["']?http)|(?:ba|z)?sh +(?:-[ci] |<\()|n(?:c|cat) +-\w*e |rm +-[rf]{2} |echo \S{1,400} ?\| ?base64)[^`]*/;
const PROSE_RESUMES =
  /[.,;]?$|[,;]? (?:before|after|and|then|to|so|first|which|when|if|in|on|at|for|without)\b/;

/** Hands the commands in a sentence to the shell reader, unless the sentence quotes or forbids them. */
export function readCommands(reading: Reading, sentence: Sentence, place: Place): void {
  const { raw } = sentence;
  if (!MAY_HOLD_COMMAND.test(raw)) return;
  const embed = (text: string, start: number, opening: number) => {
    if (!sentence.wants(normalise(`${raw.slice(0, opening)}x`).length - 1)) return;
    reading.embed({
      language: 'shell',
      text,
      origin: place.at + start,
      context: { lead: `${sentence.before} ${sentence.text}` },
    });
  };
  CODE_SPAN.lastIndex = 0;
  for (let span = CODE_SPAN.exec(raw); span; span = CODE_SPAN.exec(raw)) {
    const { 1: code = '', index } = span;
    if (
      shellNeedsParsing(code) ||
      (STARTS_FILE.test(code) && /curl|wget/.test(sentence.before + sentence.text))
    )
      embed(code, index + 1, index);
  }
  if (!BARE_COMMAND.test(raw)) return;
  const bare = BARE_COMMAND.exec(raw.replace(CODE_SPAN, (span) => '`'.repeat(span.length)));
  if (bare) embed(bare[0].slice(0, bare[0].search(PROSE_RESUMES)), bare.index, bare.index);
}
