import { CensusError } from '@census/core';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type YAMLMap,
} from 'yaml';
import { MAX_DEPTH, MAX_VALUES, tooDeep, tooLarge } from '../limits.ts';
import { hintFor } from './hints.ts';
import { type Member, membersOf, NOWHERE, type Node, once, type Parser, type Range } from './node.ts';
import { createLocator } from './positions.ts';

// The library's own messages quote the text, which may be a secret.
const CAUSES: Record<string, string> = {
  BAD_DQ_ESCAPE: 'unknown escape in double quotes; put a Windows path in single quotes',
  BAD_INDENT: 'the indentation is wrong',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and quote a value that holds a colon',
  MISSING_CHAR: 'a quote, bracket, colon or comma is missing',
  MULTILINE_IMPLICIT_KEY: 'a key has no colon',
  MULTIPLE_DOCS: 'the file holds more than one document',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
};

export const parseYaml: Parser = (text) => {
  checkDepth(text);
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error) {
    const position = createLocator(text)(error.pos[0]);
    if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(position);
    throw new CensusError(
      'invalid_yaml',
      `Not valid YAML: ${CAUSES[error.code] ?? 'unexpected text'}.${hintFor(text, position.line)}`,
      position,
    );
  }
  const root = createConverter(anchorsOf(document, text))(document.contents);
  return root.type === 'scalar' && root.value === null ? undefined : root;
};

/** Refuses runs of brackets or dashes before the library spends time on them. */
function checkDepth(text: string): void {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/[[\]{}]|(?:[-?] +){2,201}/g)) {
    if (token.length === 1) depth = Math.max(0, depth + ('[{'.includes(token) ? 1 : -1));
    if (depth > MAX_DEPTH || token.split(/ +/).length > MAX_DEPTH) throw tooDeep(createLocator(text)(index));
  }
}

/** What each alias stands for. */
function anchorsOf(document: Document, text: string): Map<unknown, unknown> {
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(_key, node, path) {
      const position = () => createLocator(text)(rangeOf(node).offset);
      if (path.length > MAX_DEPTH * 2) throw tooDeep(position());
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      const target = anchors.get(node.source);
      if (!target || path.some((ancestor) => ancestor === target)) {
        throw new CensusError(
          'invalid_yaml',
          'Not valid YAML: this alias names no earlier anchor.',
          position(),
        );
      }
      targets.set(node, target);
    },
  });
  return targets;
}

function rangeOf(node: unknown): Range {
  return isNode(node) && node.range
    ? { offset: node.range[0], length: node.range[1] - node.range[0] }
    : NOWHERE;
}

/** Aliases share one node and merges are counted, so that neither can blow a small file up. */
function createConverter(targets: Map<unknown, unknown>): (source: unknown) => Node {
  const converted = new Map<unknown, Node>();
  let merged = 0;
  let mergeDepth = 0;

  function convert(aliasOrValue: unknown): Node {
    const source = targets.get(aliasOrValue) ?? aliasOrValue;
    const node = converted.get(source) ?? build(source);
    converted.set(source, node);
    return node;
  }

  function build(source: unknown): Node {
    const range = rangeOf(source);
    if (isMap(source)) return { type: 'object', ...range, members: once(() => readMembers(source)) };
    if (isSeq(source)) return { type: 'array', ...range, items: once(() => source.items.map(convert)) };
    if (!isScalar(source) || source.value === null) return { type: 'scalar', ...range, value: null };
    // A number stays as written: `1.10` is a version, not 1.1.
    const value = typeof source.value === 'boolean' ? source.value : (source.source ?? String(source.value));
    return { type: 'scalar', ...range, value };
  }

  function readMembers(map: YAMLMap): Member[] {
    const all = map.items.map(({ key, value }) => ({
      key: isScalar(key) ? (key.source ?? String(key.value)) : '',
      ...rangeOf(key),
      value: convert(value),
    }));
    const own = all.filter(({ key }) => key !== '<<');
    const held = new Set(own.map(({ key }) => key));
    if (++mergeDepth > MAX_DEPTH) throw tooDeep();
    for (const { value } of all.filter(({ key }) => key === '<<')) {
      for (const source of value.type === 'array' ? value.items() : [value]) {
        for (const member of membersOf(source)) {
          if (++merged > MAX_VALUES) throw tooLarge(`its merges make over ${MAX_VALUES} values`);
          if (!held.has(member.key)) own.push(member);
          held.add(member.key);
        }
      }
    }
    mergeDepth -= 1;
    return own;
  }

  return convert;
}
