import { CensusError, type Fact, type SourceName } from '@census/core';
import { isPrivate, type Policy } from '@census/policy';
import { identifyLaunch } from '@census/resolve';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import { privacyTest } from '../../audit/trees.ts';
import { type FindPoisonedTools, findPoisonedTools } from '../../drift/poisoned.ts';
import { refreshPackages } from './packages.ts';
import { type Lane, planEvidence, type Task, type TaskOf } from './plan.ts';
import { refreshRepositories } from './repositories.ts';
import { Breaker, type Run, type SourceTrouble } from './run.ts';
import { refreshUrls } from './urls.ts';

export interface SyncEvidenceOptions {
  store: Store;
  sources: Sources;
  now: () => number;
  /** Nobody is asked about its private scopes and internal hosts. */
  policy?: Policy;
  /** At most this many packages, and as many repositories and URLs. Default: 1,000. */
  budget?: number;
  /** After this long nothing more is begun. Default: ten minutes. */
  timeLimitMs?: number;
  signal?: AbortSignal;
  /** Scans a catalog. Default: on this thread. */
  findPoisoned?: FindPoisonedTools;
  onProgress?: (progress: { done: number; planned: number }) => void;
}

interface Tally {
  refreshed: number;
  /** All that could be asked about, whatever the budget. */
  total: number;
}

export interface EvidenceSynced extends Tallies {
  /** Packages with a version that was wholly checked for advisories. */
  checked: number;
  /** URLs whose tools were listed. */
  catalogs: number;
  troubles: SourceTrouble[];
}

const EVIDENCE_SOURCES: SourceName[] = ['npm', 'pypi', 'osv', 'github', 'probe'];

type Tallies = Record<Lane, Tally>;

/** Refreshes the facts of stored rows, oldest first. Each lane has its own budget, so a slow source starves no other. */
export async function syncEvidence(options: SyncEvidenceOptions): Promise<EvidenceSynced> {
  const { store, sources, now, signal, budget = 1000, timeLimitMs = 10 * 60_000 } = options;
  if (!EVIDENCE_SOURCES.some(sources.enabled)) {
    const why = 'Census is set to work offline, or CENSUS_SOURCES leaves out every source of evidence';
    throw new CensusError('source_disabled', `No evidence can be refreshed: ${why}.`);
  }
  const endsAt = now() + timeLimitMs;
  const plan = await planEvidence({
    store,
    budget,
    wanted: (task) => isWanted(task, options),
    datedBy: (task) => datedBy(task, sources),
  });
  const tally = (lane: Lane): Tally => ({ refreshed: 0, total: plan[lane].total });
  const tallies = { packages: tally('packages'), repositories: tally('repositories'), urls: tally('urls') };
  const errors: unknown[] = [];
  const run: Run = {
    store,
    sources,
    signal,
    now,
    isPrivate: privacyTest(options.policy, sources),
    breaker: new Breaker(sources, signal),
    findPoisoned: options.findPoisoned ?? findPoisonedTools,
    counts: { checked: 0, catalogs: 0 },
    mayBegin: () => now() < endsAt && !signal?.aborted && errors.length === 0,
    refreshed(lane, count) {
      tallies[lane].refreshed += count;
      options.onProgress?.(progressOf(tallies, budget));
    },
  };
  const lanes = [
    refreshPackages(run, plan.packages.tasks()),
    refreshRepositories(run, plan.repositories.tasks()),
    refreshUrls(run, plan.urls.tasks()),
  ];
  // A fault of the store ends every lane, and all have ended before the caller closes it.
  await Promise.all(lanes.map((lane) => lane.catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return { ...tallies, ...run.counts, troubles: [...run.breaker.troubles.values()] };
}

function progressOf(tallies: Tallies, budget: number): { done: number; planned: number } {
  const all = Object.values(tallies);
  return {
    done: all.reduce((sum, { refreshed }) => sum + refreshed, 0),
    planned: all.reduce((sum, { total }) => sum + Math.min(total, budget), 0),
  };
}

function isWanted(task: Task, { sources, policy }: SyncEvidenceOptions): boolean {
  if (task.lane === 'repositories') return sources.enabled('github');
  if (task.lane === 'urls') return sources.enabled('probe') && !(policy && isPrivate(policy, launchOf(task)));
  if (!sources.enabled(task.ref.kind) && !sources.enabled('osv')) return false;
  return !sources.isPrivate(task.ref) && !(policy && isPrivate(policy, launchOf(task)));
}

/** A policy speaks of launches, so it is asked about the plainest launch of the subject. */
function launchOf(task: TaskOf<'packages' | 'urls'>) {
  const entry = { alias: '', args: [], disabled: false, envNames: [], headerNames: [] };
  if (task.lane === 'urls') return identifyLaunch({ ...entry, url: task.url });
  return identifyLaunch({
    ...entry,
    command: task.ref.kind === 'npm' ? 'npx' : 'uvx',
    args: [task.ref.name],
  });
}

function datedBy(task: Task, sources: Sources): Fact['kind'] {
  if (task.lane === 'packages') return sources.enabled(task.ref.kind) ? 'package' : 'advisory_check';
  return task.lane === 'urls' ? 'liveness' : 'repository';
}
