import { lookupQuerySchema, searchQuerySchema, stampQuerySchema } from '@census/contract/schemas';
import type { LookupResult, SearchResult, Stamp } from '@census/core';
import * as z from 'zod';
import { type CensusTool, defineTool } from './tool.ts';

export interface QueryBackend {
  queries: {
    lookup(text: string): Promise<LookupResult>;
    search(words: string, options: { limit: number }): Promise<SearchResult>;
  };
  stamp(name: string, policyId?: string | null): Promise<Stamp>;
}

const answer = (result: object) => ({ data: { ok: true, ...result } });

/** `census_stamp`, `census_lookup` and `census_search`. */
export function queryTools({ queries, stamp }: QueryBackend): CensusTool[] {
  return [
    defineTool({
      name: 'census_stamp',
      title: 'Decide on one MCP server',
      description:
        'PASS, REVIEW, BLOCK or UNKNOWN, with reasons, for one server at its current version. Takes an exact name as ' +
        'census_lookup, census_search and census_audit_config return it, or npm:<package> or pypi:<package>.',
      input: stampQuerySchema,
      annotations: { openWorldHint: true },
      run: async ({ name, policy_id }) => answer(await stamp(name, policy_id)),
    }),
    defineTool({
      name: 'census_lookup',
      title: 'Look up an MCP server',
      description:
        'The record of a server, by its name, URL or package: what it lists, and each known fact with its source and ' +
        'age. It decides nothing, and an empty answer is not a pass.',
      input: z.object({ query: lookupQuerySchema.shape.q }),
      annotations: { openWorldHint: false },
      run: async ({ query }) => answer(await queries.lookup(query)),
    }),
    defineTool({
      name: 'census_search',
      title: 'Search for MCP servers',
      description:
        'Servers whose name or description holds the words, best first. Being listed says nothing of safety.',
      input: z.object({ query: searchQuerySchema.shape.q, limit: searchQuerySchema.shape.limit }),
      annotations: { openWorldHint: false },
      run: async ({ query, limit }) => answer(await queries.search(query, { limit })),
    }),
  ];
}
