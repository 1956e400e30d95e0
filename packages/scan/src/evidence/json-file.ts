import { CensusError } from '@census/core';
import type { Node } from 'jsonc-parser';
import { type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { decode } from '../files/decode.ts';

/** Reads a JSON object as editors save one: with a byte order mark, as UTF-16, with comments. */
export function readJsonObject(input: string | Uint8Array, code: string): Record<string, unknown> {
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decode(input);
  const refuse = (cause: string, offset: number) => {
    const lines = text.slice(0, offset).split('\n');
    return new CensusError(code, cause, { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  };

  function plain(node: Node): unknown {
    if (node.type === 'array') return node.children?.map(plain);
    if (node.type !== 'object') return node.value;
    const members = new Map<string, unknown>();
    for (const { children: [key, value] = [], offset } of node.children ?? []) {
      // A person would read one of the two, and a program the other.
      if (members.has(key?.value)) throw refuse('A key is written twice.', offset);
      members.set(key?.value, value && plain(value));
    }
    return Object.fromEntries(members);
  }

  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (errors[0])
      throw refuse(`It is not valid JSON (${printParseErrorCode(errors[0].error)}).`, errors[0].offset);
    if (root?.type !== 'object') throw refuse('It is not a JSON object.', 0);
    return plain(root) as Record<string, unknown>;
  } catch (error) {
    throw error instanceof RangeError ? refuse('It nests too deeply.', 0) : error;
  }
}
