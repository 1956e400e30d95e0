import { CensusError, findJsonFault } from '@census/core';
import { getNodeValue, type ParseError, parseTree, printParseErrorCode, stripComments } from 'jsonc-parser';
import { decode } from '../files/decode.ts';

/** Far above any pack or baseline, and below what the parser's stack takes. */
const MAX_DEPTH = 500;

/** Reads a JSON object as editors save one: with a byte order mark, as UTF-16, with comments. */
export function readJsonObject(input: string | Uint8Array, code: string): Record<string, unknown> {
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decode(input);
  const refuse = (cause: string, offset: number) => {
    const lines = text.slice(0, offset).split('\n');
    return new CensusError(code, cause, { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  };
  const fault = findJsonFault(stripComments(text, ' '), MAX_DEPTH);
  if (fault?.kind === 'too_deep') throw refuse('It nests too deeply.', 0);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0])
    throw refuse(`It is not valid JSON (${printParseErrorCode(errors[0].error)}).`, errors[0].offset);
  if (root?.type !== 'object') throw refuse('It is not a JSON object.', 0);
  // A person would read one of the two, and a program the other.
  if (fault) throw refuse('A key is written twice.', fault.offset);
  return getNodeValue(root);
}
