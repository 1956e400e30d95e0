import { type Fact, urlSubject } from '@census/core';
import type { AuditContext } from './judge-items.ts';
import type { CensusView } from './view.ts';

/** A larger catalog would hold the audit up, so it waits for the next sync. */
const LONGEST_SCANNED = 256 * 1024;

/** A sync scans each catalog that it stores. This scans, once, those that an older release stored. */
export async function scanOlderCatalogs(
  urls: string[],
  view: CensusView,
  { store, keep }: Pick<AuditContext, 'store' | 'keep'>,
): Promise<void> {
  const facts: Fact[] = [];
  for (const url of new Set(urls)) {
    const fact = view.find(urlSubject(url), 'tools');
    const catalog = fact && !fact.value.poisoned && (await store.getCatalog(fact.value.digest));
    if (!catalog || JSON.stringify(catalog.tools).length > LONGEST_SCANNED) continue;
    const { findPoisonedTools } = await import('../drift/poisoned.ts');
    facts.push({ ...fact, value: { ...fact.value, poisoned: await findPoisonedTools(catalog.tools) } });
  }
  view.add({ facts });
  if (facts.length > 0) await keep({ facts });
}
