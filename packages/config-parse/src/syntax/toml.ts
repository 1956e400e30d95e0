import { CensusError } from '@census/core';
import { parse, TomlError } from 'smol-toml';
import { MAX_DEPTH, tooDeep } from '../limits.ts';
import { hintFor } from './hints.ts';
import { nodeOf, type Parser } from './node.ts';
import { layOutToml } from './toml-layout.ts';

export const parseToml: Parser = (text) => {
  // Depth from dotted keys, which the parser does not limit, is refused while laying out.
  const value = parseValue(text);
  return nodeOf(value, layOutToml(text));
};

function parseValue(text: string): unknown {
  try {
    return parse(text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    const position =
      error instanceof TomlError ? { line: error.line, column: error.column } : { line: 1, column: 1 };
    // The lines after the first quote the file, secrets included; for that reason it is no `cause` either.
    const cause = error instanceof TomlError ? /: (.*)/.exec(error.message)?.[1] : undefined;
    if (cause?.includes('nested')) throw tooDeep(position);
    // The parser takes the line break after an open quote for a control character.
    const isOpen =
      cause?.startsWith('control characters') &&
      !/[^\P{Cc}\t\r]/u.test(text.split('\n')[position.line - 1] ?? '');
    throw new CensusError(
      'invalid_toml',
      `Not valid TOML: ${isOpen ? 'a closing quote is missing' : (cause?.replace(/\.$/, '') ?? 'it cannot be read')}.${hintFor(text, position.line)}`,
      position,
    );
  }
}
