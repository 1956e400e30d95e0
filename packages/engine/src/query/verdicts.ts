import { type EventRecord, isCensusError } from '@census/core';
import { driftRequest, type Tool } from '@census/core/drift';
import type { Store } from '@census/store';
import type { checkDrift } from '../drift/check.ts';

export type CheckDrift = typeof checkDrift;

/** The prover is loaded only for a history that needs it. */
const checkHere: CheckDrift = async (body, options) =>
  (await import('../drift/check.ts')).checkDrift(body, options);

/** A comparison takes real work, and anyone may ask a server for a history. */
const MOST_COMPARED = 20;
const MOST_REMEMBERED = 1000;

const remembered = new Map<string, EventRecord['drift']>();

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

/** Adds the drift verdict to the latest changes of tools. */
export async function addVerdicts(store: Store, events: EventRecord[], check = checkHere): Promise<void> {
  let compared = 0;
  for (const event of events) {
    if (event.kind !== 'tools' || !event.from || ++compared > MOST_COMPARED) continue;
    const drift = await verdictOn(store, event.from.digest, event.to.digest, check);
    if (drift) event.drift = drift;
  }
}
