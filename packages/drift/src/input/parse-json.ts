import { CensusError, findJsonFault, printable } from '@census/core';
import { MAX_TOOL_DEPTH } from '../digest/catalog-hash.ts';
import { pointer } from '../json.ts';
import { refusal } from './refuse.ts';

/** Room for the request around a tool. */
const MAX_DEPTH = MAX_TOOL_DEPTH + 8;

/** `JSON.parse`, but a repeated key is refused: readers differ in which of the two they keep. */
export function parseStrictJson(text: string): unknown {
  try {
    // First, so that deep nesting is refused before anything is built.
    refuseRepeatsAndDepth(text);
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw malformed(text, error.message);
  }
}

function malformed(text: string, message: string): CensusError {
  // The engine's message may quote the input, and counts characters where a person counts lines.
  const cause =
    printable(message.replace(/(^|, )(\.\.\.)?".*$| (in JSON )?at position .*$/s, '')) || 'no value';
  const position = / at position (\d+)( \(line .*\))?$/.exec(message)?.[1];
  const line = position && text.slice(0, Number(position)).split('\n').length;
  const where = line ? ` (line ${line})` : '';
  return new CensusError('INVALID_INPUT', `The input is not valid JSON: ${cause}${where}.`, {
    details: { path: '' },
  });
}

function refuseRepeatsAndDepth(text: string): void {
  const fault = findJsonFault(text, MAX_DEPTH);
  if (!fault) return;
  const problem =
    fault.kind === 'too_deep' ? `is nested more than ${MAX_DEPTH} levels deep` : 'is a repeated key';
  throw refusal(
    'INVALID_INPUT',
    fault.path.reduce<string>((path, at) => pointer(path, at), ''),
    problem,
  );
}
