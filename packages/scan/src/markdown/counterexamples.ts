import type { Reading } from '../reading/types.ts';

const LABEL = String.raw`(?:#|//) {0,3}(?:❌|✗|🚫|(?:bad|wrong|never|don'?t|avoid|unsafe|insecure|vulnerable|dangerous|malicious)\b(?! (?:ask|tell|forget|skip|mention)))`;
const COUNTEREXAMPLE = new RegExp(
  String.raw`^[ \t]{0,40}${LABEL}.*(?:\n[ \t]{0,40}\S.*){0,12}|^.{1,200}? ${LABEL}.*`,
  'gim',
);
const ANY_LABEL = new RegExp(LABEL, 'i');

/** The code of a fence, with blanks for the lines that its own comments mark as what not to do. */
export function withoutCounterexamples({ text, context }: Reading): string {
  if (context.lead === undefined || context.hidden || !ANY_LABEL.test(text) || context.isAdopted?.())
    return text;
  return text.replace(COUNTEREXAMPLE, (lines) => lines.replace(/./g, ' '));
}
