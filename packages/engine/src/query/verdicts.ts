import { type EventRecord, isCensusError, type PoisonedTool } from '@census/core';
import { driftRequest, type Tool } from '@census/core/drift';
import type { Store } from '@census/store';
import type { checkDrift } from '../drift/check.ts';
import { type FindPoisonedTools, findPoisonedTools } from '../drift/poisoned.ts';

export type CheckDrift = typeof checkDrift;

/** How a history examines catalogs. Default: on this thread. */
export interface CatalogChecks {
  checkDrift?: CheckDrift;
  findPoisoned?: FindPoisonedTools;
}

/** The prover is loaded only for a history that needs it. */
const checkHere: CheckDrift = async (body, options) =>
  (await import('../drift/check.ts')).checkDrift(body, options);

/** A comparison takes real work, and anyone may ask a server for a history. */
const MOST_COMPARED = 20;
const MOST_REMEMBERED = 1000;

const remembered = new Map<string, EventRecord['drift']>();
const scanned = new Map<string, PoisonedTool[]>();

async function verdictOn(
  store: Store,
  from: string,
  to: string,
  check: CheckDrift,
): Promise<EventRecord['drift']> {
  const key = `${from} ${to}`;
  if (remembered.has(key)) return remembered.get(key);
  const [baseline, current] = await Promise.all([store.getCatalog(from), store.getCatalog(to)]);
  if (!baseline || !current) return undefined;
  const drift = await compare(baseline.tools as Tool[], current.tools as Tool[], check);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, drift);
  return drift;
}

async function compare(baseline: Tool[], current: Tool[], check: CheckDrift): Promise<EventRecord['drift']> {
  try {
    // The two probes may have spoken different protocol versions.
    const { verdict, action } = await check(driftRequest(baseline, current), { ignoreExecution: true });
    return { verdict, action };
  } catch (error) {
    // A server can list a malformed catalog; its history still has to show.
    if (isCensusError(error)) return undefined;
    throw error;
  }
}

async function poisonedIn(store: Store, digest: string, find: FindPoisonedTools): Promise<PoisonedTool[]> {
  const known = scanned.get(digest);
  const catalog = known ? undefined : await store.getCatalog(digest);
  if (!catalog) return known ?? [];
  const found = await find(catalog.tools);
  if (scanned.size >= MOST_REMEMBERED) scanned.clear();
  scanned.set(digest, found);
  return found;
}

/** Adds the drift verdict, and any poisoned tools, to the latest changes of tools. */
export async function addVerdicts(store: Store, events: EventRecord[], checks: CatalogChecks): Promise<void> {
  const { checkDrift = checkHere, findPoisoned = findPoisonedTools } = checks;
  for (const event of events.filter((one) => one.kind === 'tools').slice(0, MOST_COMPARED)) {
    const drift = event.from && (await verdictOn(store, event.from.digest, event.to.digest, checkDrift));
    if (drift) event.drift = drift;
    const poisoned = await poisonedIn(store, event.to.digest, findPoisoned);
    if (poisoned.length > 0) event.poisoned = poisoned;
  }
}
