import { CensusError, printable } from '@census/core';
import { MAX_TOOL_DEPTH } from '../digest/catalog-hash.ts';
import { pointer } from '../json.ts';
import { refusal } from './refuse.ts';

/** Room for the request around a tool. */
const MAX_DEPTH = MAX_TOOL_DEPTH + 8;

/** An open container: the current key and those before it, or the current index. */
type Frame = { keys: Set<string>; at: string } | { keys?: undefined; at: number };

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
  const frames: Frame[] = [];
  const refuse = (problem: string) =>
    refusal(
      'INVALID_INPUT',
      frames.reduce((path, { at }) => pointer(path, at), ''),
      problem,
    );
  let frame: Frame | undefined;
  let expectsKey = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') {
      const start = index;
      index = closingQuote(text, start);
      if (!expectsKey || !frame?.keys) continue;
      const written = text.slice(start + 1, index);
      frame.at = written.includes('\\') ? unescaped(written) : written;
      if (frame.keys.has(frame.at)) throw refuse('is a repeated key');
      frame.keys.add(frame.at);
      expectsKey = false;
    } else if (char === '{' || char === '[') {
      if (frames.length >= MAX_DEPTH) throw refuse(`is nested more than ${MAX_DEPTH} levels deep`);
      frame = char === '{' ? { keys: new Set(), at: '' } : { at: 0 };
      frames.push(frame);
      expectsKey = true;
    } else if (char === '}' || char === ']') {
      frames.pop();
      frame = frames.at(-1);
      expectsKey = false;
    } else if (char === ',') {
      if (frame && !frame.keys) frame.at++;
      expectsKey = true;
    }
  }
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function unescaped(key: string): string {
  try {
    return JSON.parse(`"${key}"`);
  } catch {
    // Parsing the whole text reports it, with its true position.
    return key;
  }
}
