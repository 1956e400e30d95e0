import { decodeText, unmarkedUtf16 } from '@census/core';
import type { DriftRuleset, Tool } from '@census/core/drift';
import { rulesetNamed } from '../catalog/rulesets.ts';
import { finish, SnapshotReader } from '../catalog/snapshot.ts';
import { isObject, own } from '../json.ts';
import { parseStrictJson } from './parse-json.ts';
import { need, refusal } from './refuse.ts';
import { PARTIAL_PAGE } from './request.ts';

/**
 * Reads a saved catalog: a tools array or a complete `tools/list` result, also inside its JSON-RPC response.
 * The `details.path` of a refusal points into this text.
 */
export function parseCatalog(input: string | Uint8Array, options: { ruleset?: DriftRuleset } = {}): Tool[] {
  const text = decode(input);
  need(text.trim() !== '', '', 'is empty');
  const { tools, path } = findTools(parseStrictJson(text));
  finish(new SnapshotReader(rulesetNamed(options.ruleset)).read(tools, path));
  return tools as Tool[];
}

function findTools(document: unknown): { tools: unknown; path: string } {
  if (Array.isArray(document)) return { tools: document, path: '' };
  const isResponse = own(document, 'tools') === undefined && isObject(own(document, 'result'));
  const [result, path] = isResponse ? [own(document, 'result'), '/result'] : [document, ''];
  need(isObject(result) && result.tools !== undefined, path, 'must be a tools array or a tools/list result');
  // An empty string is a cursor too.
  need((result.nextCursor ?? null) === null, `${path}/nextCursor`, PARTIAL_PAGE);
  need(result.complete !== false, `${path}/complete`, PARTIAL_PAGE);
  return { tools: result.tools, path: `${path}/tools` };
}

function decode(input: string | Uint8Array): string {
  try {
    return decodeText(input, { unmarked: unmarkedUtf16(input), fatal: true });
  } catch {
    throw refusal('INVALID_INPUT', '', 'is not valid UTF-8 or UTF-16; save it as UTF-8');
  }
}
