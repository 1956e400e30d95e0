import type { Tool } from '@census/core/drift';
import { normalizeTool } from '../digest/tools-digest.ts';
import { isObject, jsonEqual, own, pointer } from '../json.ts';

/** One value that differs between two versions of a tool. A side on which it is absent is `undefined`. */
export interface ToolEdit {
  /** JSON Pointer into the tool. */
  path: string;
  before: unknown;
  after: unknown;
}

const COMPARED_BY_INDEX = new Set(['allOf', 'anyOf', 'oneOf', 'prefixItems', 'items']);

const SETS = new Set(['required', 'enum']);

/**
 * The smallest values that differ between two tools, after defaults are spelled out and sets sorted.
 * With `asWritten`, no default is filled in: each side has only what its server sent.
 */
export function toolEdits(before: Tool, after: Tool, { asWritten = false } = {}): ToolEdit[] {
  if (asWritten) return editsBetween(before, after, '', '');
  return editsBetween(normalizeTool(before), normalizeTool(after), '', '');
}

function isSameSet(before: unknown, after: unknown): boolean {
  const sorted = (members: unknown[]) => members.map((member) => JSON.stringify(member)).sort();
  return Array.isArray(before) && Array.isArray(after) && jsonEqual(sorted(before), sorted(after));
}

function editsBetween(before: unknown, after: unknown, path: string, key: string): ToolEdit[] {
  if (jsonEqual(before, after) || (SETS.has(key) && isSameSet(before, after))) return [];
  if (isObject(before) && isObject(after)) {
    const names = Object.keys({ ...before, ...after });
    return names.flatMap((name) =>
      editsBetween(own(before, name), own(after, name), pointer(path, name), name),
    );
  }
  if (Array.isArray(before) && Array.isArray(after) && COMPARED_BY_INDEX.has(key)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) => editsBetween(before[index], after[index], pointer(path, index), ''));
  }
  return [{ path, before, after }];
}

/** Each key and string of `after` that `before` holds nowhere, with the first place at which it stands. */
export function newTexts(before: Tool | undefined, after: Tool): { path: string; text: string }[] {
  const old = textsIn(before, '', new Map());
  return [...textsIn(after, '', new Map())]
    .filter(([text]) => !old.has(text))
    .map(([text, path]) => ({ path, text }));
}

function textsIn(value: unknown, path: string, found: Map<string, string>): Map<string, string> {
  if (typeof value === 'string' && !found.has(value)) found.set(value, path);
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, member] of Object.entries(value)) {
    if (!Array.isArray(value)) textsIn(key, pointer(path, key), found);
    textsIn(member, pointer(path, key), found);
  }
  return found;
}
