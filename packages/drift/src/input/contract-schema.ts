import { canonicalJson } from '@census/core';
import { DIALECT_2020_12 } from '../digest/normal-form.ts';
import { isObject, type JsonObject, pointer } from '../json.ts';
import { TYPE_NAMES } from '../schema/checks.ts';
import { need, needList, needObject, needOneOf, needSupported, needText } from './refuse.ts';

const MAX_DEPTH = 32;
const MAX_MEMBERS = 512;
const MAX_TEXT = 32_768;
const HINT = 'ruleset census-1 takes it';

type Check = (value: unknown, path: string) => void;

const flag: Check = (value, path) => need(typeof value === 'boolean', path, 'must be true or false');
const text: Check = (value, path) => needText(value, path, MAX_TEXT);
const count: Check = (value, path) =>
  need(Number.isSafeInteger(value) && (value as number) >= 0, path, 'must be a whole number, 0 or more');
const bound: Check = (value, path) =>
  needSupported(Number.isSafeInteger(value), path, `must be a safe integer under this ruleset`);

function distinctList(most: number, least: number, checkMember: Check): Check {
  return (value, path) => {
    needList(value, path, most);
    need(value.length >= least, path, 'must not be empty');
    for (const [index, member] of value.entries()) checkMember(member, `${path}/${index}`);
    need(new Set(value.map(canonicalJson)).size === value.length, path, 'repeats a member');
  };
}

export function checkFreeValue(value: unknown, path: string, depth = 0): void {
  need(depth <= MAX_DEPTH, path, `is nested more than ${MAX_DEPTH} levels deep`);
  if (typeof value === 'string') text(value, path);
  else if (typeof value === 'number') {
    const isExact = Number.isInteger(value) ? Number.isSafeInteger(value) : Number.isFinite(value);
    need(isExact, path, 'is too large a number');
  } else if (typeof value === 'object' && value !== null) {
    const members = Object.entries(value);
    needList(members, path, MAX_MEMBERS);
    for (const [key, member] of members) {
      text(key, path);
      checkFreeValue(member, pointer(path, key), depth + 1);
    }
  }
}

const METADATA: Record<string, Check> = {
  title: text,
  description: text,
  format: text,
  $comment: text,
  default: checkFreeValue,
  examples: (value, path) => {
    needList(value, path, MAX_MEMBERS);
    for (const [index, example] of value.entries()) checkFreeValue(example, `${path}/${index}`);
  },
  deprecated: flag,
  readOnly: flag,
  writeOnly: flag,
};

export const METADATA_KEYWORDS = Object.keys(METADATA);

const KEYWORDS = new Map<string, Check>(
  Object.entries<Check>({
    ...METADATA,
    $schema: () => {},
    type: () => {},
    enum: distinctList(64, 1, checkFreeValue),
    const: checkFreeValue,
    properties: (value, path) => {
      needObject(value, path);
      needList(Object.keys(value), path, MAX_MEMBERS);
    },
    required: distinctList(Infinity, 0, text),
    additionalProperties: (value, path) =>
      needSupported(typeof value === 'boolean', path, `is a schema; ${HINT}`),
    items: (value, path) => need(!Array.isArray(value), path, 'must be one schema, not a list'),
    uniqueItems: flag,
    pattern: (value, path) => needText(value, path, 2048),
    minProperties: count,
    maxProperties: count,
    minItems: count,
    maxItems: count,
    minLength: count,
    maxLength: count,
    minimum: bound,
    maximum: bound,
    exclusiveMinimum: bound,
    exclusiveMaximum: bound,
  }),
);

/** Checks a schema against the subset of ruleset 2026-07-20.1. `countNode` is told of each node. */
export function checkContractSchema(
  schema: unknown,
  path: string,
  countNode: (path: string) => void,
  depth = 0,
): void {
  countNode(path);
  need(depth <= MAX_DEPTH, path, `is nested more than ${MAX_DEPTH} schemas deep`);
  if (typeof schema === 'boolean' && depth > 0) return;
  needObject(schema, path);
  checkKeywords(schema, path, depth === 0);
  const { properties, items } = schema;
  for (const [name, child] of isObject(properties) ? Object.entries(properties) : []) {
    text(name, `${path}/properties`);
    checkContractSchema(child, pointer(`${path}/properties`, name), countNode, depth + 1);
  }
  if (items !== undefined) checkContractSchema(items, `${path}/items`, countNode, depth + 1);
}

function checkKeywords(schema: JsonObject, path: string, isRoot: boolean): void {
  const keywords = Object.keys(schema).filter((keyword) => schema[keyword] !== undefined);
  const unsupported = keywords.find((keyword) => !KEYWORDS.has(keyword));
  needSupported(
    unsupported === undefined,
    pointer(path, unsupported ?? ''),
    'is outside the subset of this ruleset; try ruleset census-1',
  );
  needSupported(
    schema.$schema === undefined || schema.$schema === DIALECT_2020_12,
    `${path}/$schema`,
    `is not ${DIALECT_2020_12}; ${HINT}`,
  );
  if (isRoot || keywords.some((keyword) => keyword !== '$schema')) {
    needOneOf(schema.type, `${path}/type`, isRoot ? ['object'] : TYPE_NAMES);
  }
  for (const keyword of keywords) {
    KEYWORDS.get(keyword)?.(schema[keyword], `${path}/${keyword}`);
    if (keyword !== 'properties' && keyword !== 'required' && keyword !== 'items') continue;
    const type = keyword === 'items' ? 'array' : 'object';
    need(schema.type === type, `${path}/${keyword}`, `belongs only in a schema of type ${type}`);
  }
}
