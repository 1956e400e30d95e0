import type { Catalog, LockedServer } from './types.ts';

/** What may reach a model: the record's catalog without the tools that were left out of the approval. */
export function approvedCatalog({ catalog, withheld }: LockedServer): Catalog | null {
  return catalog && withheld?.length
    ? { ...catalog, tools: catalog.tools.filter(({ name }) => !withheld.includes(name)) }
    : catalog;
}
