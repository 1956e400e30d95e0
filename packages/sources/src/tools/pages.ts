import { CensusError } from '@census/core';
import type { Client } from '@modelcontextprotocol/client';
import { MEGABYTE, tooLarge } from '../http/body.ts';
import { isObject, objectOf } from '../json.ts';

export const MAX_CATALOG_BYTES = 32 * MEGABYTE;
const MAX_ITEMS = 10_000;
/** The caller's signal is the only deadline. */
export const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

/** The client's own `listTools` drops unknown fields and odd tools, which are just what an audit must see. */
const AS_SENT = {
  '~standard': { version: 1, vendor: 'census', validate: (value: unknown) => ({ value }) },
} as const;

export interface Named {
  name: string;
  [field: string]: unknown;
}

const isNamed = (value: unknown): value is Named => isObject(value) && typeof value.name === 'string';

const invalid = (cause: string) => new CensusError('invalid_catalog', cause);

export const isRpcError = (error: unknown) => Number(objectOf(error).code) < 0;

/**
 * Every page of a list. An empty string is a cursor too, but older servers also end a list with one.
 * Asked for that page, they refuse, or start again.
 */
export async function listPages(client: Client, kind: 'tools' | 'prompts'): Promise<Named[]> {
  const items: Named[] = [];
  const cursors = new Set<string>();
  let bytes = 0;
  for (let cursor: string | undefined; ; ) {
    const request = { method: `${kind}/list`, params: cursor === undefined ? {} : { cursor } };
    const answer = await client.request(request, AS_SENT, NO_TIMEOUT).catch((error) => {
      if (cursor === '' && isRpcError(error)) return { [kind]: [] };
      throw error;
    });
    const { [kind]: page, nextCursor } = objectOf(answer);
    if (!Array.isArray(page) || !page.every(isNamed))
      throw invalid(`its answer was not a list of named ${kind}`);
    if (cursor === '' && page.length > 0 && page[0]?.name === items[0]?.name) return items;
    bytes += JSON.stringify(answer).length;
    if (bytes > MAX_CATALOG_BYTES) throw tooLarge(MAX_CATALOG_BYTES);
    if (items.length + page.length > MAX_ITEMS) throw invalid(`it lists more than ${MAX_ITEMS} ${kind}`);
    items.push(...page);
    if (typeof nextCursor !== 'string' || (nextCursor === '' && cursors.has(''))) return items;
    cursor = nextCursor;
    if (cursors.has(cursor) || cursors.add(cursor).size > MAX_ITEMS)
      throw invalid(`its list of ${kind} never ends`);
  }
}
