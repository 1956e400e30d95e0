import { setTimeout as sleep } from 'node:timers/promises';
import { type Fact, isCensusError, type PoisonedTool } from '@census/core';
import { toolsDigest } from '@census/drift/digest';
import { mapConcurrently } from '@census/sources';
import type { Catalog } from '@census/store';
import type { TaskOf } from './plan.ts';
import type { Run as SyncRun } from './run.ts';

type UrlTask = TaskOf<'urls'>;

interface Run extends Omit<SyncRun, 'isPrivate' | 'now' | 'findPoisoned'> {
  /** Undefined leaves the catalog as not scanned. */
  findPoisoned(tools: readonly unknown[]): Promise<PoisonedTool[] | undefined>;
}

const HOSTS_AT_ONCE = 16;
const PAUSE_PER_HOST_MS = 100;

/** Hosts side by side; the URLs of one host in turn, with a pause between them. */
export async function refreshUrls(run: Run, tasks: UrlTask[]): Promise<void> {
  const byHost = new Map<string, UrlTask[]>();
  for (const task of tasks) {
    const { host } = new URL(task.url);
    const own = byHost.get(host) ?? [];
    own.push(task);
    byHost.set(host, own);
  }
  await mapConcurrently([...byHost.values()], HOSTS_AT_ONCE, (own) => refreshHost(run, own));
}

async function refreshHost(run: Run, tasks: UrlTask[]): Promise<void> {
  for (const [index, task] of tasks.entries()) {
    if (!run.mayBegin() || !run.breaker.allows('probe')) return;
    if (index > 0) await sleep(PAUSE_PER_HOST_MS);
    const liveness = await refreshUrl(run, task);
    if (liveness?.value.detail === 'HTTP 429') return;
  }
}

async function refreshUrl(run: Run, { subject, url }: UrlTask): Promise<Fact<'liveness'> | undefined> {
  const { store, sources, breaker, signal } = run;
  const previous = (await store.read({ subjects: [subject] })).facts.find((fact) => fact.kind === 'liveness');
  const liveness = await breaker.ask('probe', () => sources.liveness(url, { previous, signal }));
  if (!liveness || signal?.aborted) return undefined;
  const isOpen = liveness.value.state === 'live' && !liveness.value.needsAuth;
  const catalog = isOpen ? await catalogOf(run, url) : undefined;
  const facts: Fact[] = [liveness];
  if (catalog)
    facts.push({
      ...liveness,
      kind: 'tools',
      value: {
        digest: catalog.digest,
        count: catalog.tools.length,
        poisoned: await run.findPoisoned(catalog.tools),
      },
    });
  await store.write({ facts, catalogs: catalog ? [catalog] : [] });
  run.refreshed('urls', 1);
  if (catalog) run.counts.catalogs++;
  return liveness;
}

/** Many live servers list nothing without credentials. The last catalog then stands, with its own date. */
async function catalogOf({ sources, signal }: Run, url: string): Promise<Catalog | undefined> {
  try {
    const { tools } = await sources.tools(url, { signal });
    return { digest: toolsDigest(tools), tools };
  } catch (error) {
    if (isCensusError(error)) return undefined;
    throw error;
  }
}
