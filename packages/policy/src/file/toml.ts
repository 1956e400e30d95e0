import { CensusError, decodeText, unmarkedUtf16 } from '@census/core';
import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';

export type KeyPath = readonly PropertyKey[];

export interface Position {
  line: number;
  column: number;
}

export interface TomlDocument {
  /** Dates are the text that was written. */
  value: Record<string, unknown>;
  /** Where a key or list item is written; for one that is absent, where its table is. */
  positionOf(path: KeyPath): Position;
}

const MAX_LENGTH = 256 * 1024;
const MAX_DEPTH = 8;

export function invalidPolicy(file: string, message: string, position?: Position): CensusError {
  return new CensusError('invalid_policy', message, { ...position, details: { path: file } });
}

/** Pasted text brings curly quotes and no-break spaces, which look like the right characters. */
function nameForeign(codePoint = 0): string {
  if (codePoint < 0x80) return '';
  return ` (U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}; use plain quotes and spaces)`;
}

function parse(file: string, input: string | Uint8Array): AST.TOMLProgram {
  if (input.length > MAX_LENGTH)
    throw invalidPolicy(file, `A policy may be at most ${MAX_LENGTH / 1024} KB.`);
  const text = decodeText(input, { unmarked: unmarkedUtf16(input) }).replace(/\r(?!\n)/g, '\n');
  try {
    return parseTOML(text, { tomlVersion: '1.1' });
  } catch (error) {
    if (error instanceof RangeError) throw invalidPolicy(file, 'The policy is nested too deeply.');
    if (!(error instanceof ParseError)) throw error;
    const position = { line: error.lineNumber, column: error.column + 1 };
    const cause = error.message.replace(/\.$/, '') + nameForeign(text.codePointAt(error.index));
    throw invalidPolicy(file, `This is not valid TOML: ${cause}.`, position);
  }
}

const startOf = ({ loc }: AST.TOMLNode): Position => ({ line: loc.start.line, column: loc.start.column + 1 });

type Container = Record<PropertyKey, unknown>;

/** Reads TOML and keeps the position of every key and list item. */
export function readToml(file: string, input: string | Uint8Array): TomlDocument {
  // Without a prototype, `__proto__` is a key like any other.
  const table = (): Container => Object.create(null);
  const root = table();
  const positions = new Map<string, Position>();

  function put(path: KeyPath, value: unknown, node: AST.TOMLNode): void {
    if (path.length > MAX_DEPTH) throw invalidPolicy(file, 'The policy is nested too deeply.', startOf(node));
    let container = root;
    for (const [index, key] of path.entries()) {
      const next = path[index + 1];
      container[key] ??= next === undefined ? value : typeof next === 'number' ? [] : table();
      container = container[key] as Container;
      const id = JSON.stringify(path.slice(0, index + 1));
      if (!positions.has(id)) positions.set(id, startOf(node));
    }
  }

  function readValue(path: KeyPath, node: AST.TOMLContentNode, at: AST.TOMLNode): void {
    if (node.type === 'TOMLValue') {
      put(path, 'datetime' in node ? node.datetime : node.value, at);
    } else if (node.type === 'TOMLArray') {
      put(path, [], at);
      for (const [index, element] of node.elements.entries()) readValue([...path, index], element, element);
    } else {
      readTable(path, node.body, at);
    }
  }

  function readTable(path: KeyPath, body: (AST.TOMLKeyValue | AST.TOMLTable)[], at: AST.TOMLNode): void {
    put(path, table(), at);
    for (const node of body) {
      const keys = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
      if (node.type === 'TOMLTable') readTable(node.resolvedKey, node.body, node);
      else readValue([...path, ...keys], node.value, node);
    }
  }

  function positionOf(path: KeyPath): Position {
    if (path.length === 0) return { line: 1, column: 1 };
    return positions.get(JSON.stringify(path)) ?? positionOf(path.slice(0, -1));
  }

  const [top] = parse(file, input).body;
  readTable([], top.body, top);
  return { value: root, positionOf };
}
