import {
  type AuditEntry,
  packageSubject,
  type Resolution,
  type Row,
  repositorySubject,
  type ServerEntry,
  type SourceGap,
  urlSubject,
} from '@census/core';
import { isPrivate, judge } from '@census/policy';
import type { Lookup } from '@census/resolve';
import { WELL_KNOWN } from '@census/resolve/starter';
import type { Sources } from '@census/sources';
import type { Changes, Store } from '@census/store';
import { scanOlderCatalogs } from './catalogs.ts';
import { describeJudgement, describeResolution } from './describe.ts';
import { gatherEvidence } from './gather.ts';
import { packagesIn } from './installs.ts';
import { type Item, resolveItem } from './items.ts';
import type { AuditRequest } from './request.ts';
import type { InFlight } from './source-requests.ts';
import { allowance, privacyTest } from './trees.ts';
import { CensusView } from './view.ts';

export interface AuditContext {
  store: Store;
  sources: Sources;
  now: () => number;
  publicUrl: string | undefined;
  deadlineMs: number;
  treeDeadlineMs: number | undefined;
  onProgress: ((text: string) => void) | undefined;
  /** Bounds what the stamps of all callers together may fetch for trees. */
  mayFetchForStamp(): boolean;
  inFlight: InFlight;
  keep(changes: Changes): Promise<void>;
}

/** What one audit may ask the registry for its trees. Ten real servers need about 400. */
const TREE_REQUESTS = 6000;

export interface Judged {
  entry: AuditEntry;
  /** What went unchecked for this entry. */
  gaps: SourceGap[];
}

export interface JudgeOptions
  extends Pick<AuditRequest, 'policy' | 'refresh' | 'previousToolsDigests' | 'listPackages' | 'skipTrees'> {
  mayFetch?: () => boolean;
  /** Resolves an item in place of the Census's own look-up. */
  resolve?: (item: Item, view: CensusView) => Resolution;
}

function subjectsOf(item: Item, { row, rowUrl, bridge }: Resolution, view: CensusView): string[] {
  const metadata = item.package ? view.find(item.package.subject, 'package') : undefined;
  const repositories = [row, bridge?.row].map((one?: Row | null) => one?.repository?.url);
  return [
    ...item.packages.map(({ subject }) => subject),
    rowUrl && urlSubject(rowUrl),
    ...[...repositories, metadata?.value.repositoryUrl].map(repositorySubject),
  ].filter((subject) => typeof subject === 'string');
}

export function previousDigest(
  { previousToolsDigests: digests = {} }: JudgeOptions,
  { alias }: ServerEntry,
): string | undefined {
  return Object.hasOwn(digests, alias) ? digests[alias] : undefined;
}

/** An entry's share of the gaps. OSV's failure concerns every package, even one that npm's endpoint then checked. */
function shareOf(gaps: [SourceGap, Set<string>][], item: Item, subjects: string[]): SourceGap[] {
  return gaps
    .map(([gap, missed]) => ({ ...gap, subjects: subjects.filter((subject) => missed.has(subject)) }))
    .filter(
      (gap) =>
        gap.subjects.length > 0 ||
        (gap.source === 'osv' &&
          gap.state === 'unreachable' &&
          item.packages.some(({ isPrivate }) => !isPrivate)),
    );
}

/** The gaps of several entries, one for each source. */
export function gapsOf(judged: Judged[]): SourceGap[] {
  const all = judged.flatMap(({ gaps }) => gaps);
  const subjectsOf = ({ source }: SourceGap) =>
    new Set(all.flatMap((gap) => (gap.source === source ? gap.subjects : [])));
  return [...new Map(all.map((gap) => [gap.source, gap])).values()]
    .map((gap) => ({ ...gap, subjects: [...subjectsOf(gap)] }))
    .sort((a, b) => (a.source < b.source ? -1 : 1));
}

/** Launches → rows → facts → decisions. */
export async function judgeItems(
  items: Item[],
  options: JudgeOptions,
  context: AuditContext,
): Promise<Judged[]> {
  const { policy, refresh = false } = options;
  const view = new CensusView(context.store);
  const packages = items.flatMap((item) => item.packages);
  const resolveOne = (item: Item, lookup: Lookup) =>
    options.resolve?.(item, view) ?? resolveItem(item, lookup);
  const withFacts = async (resolutions: Resolution[]) => {
    const all = items.map((item, index) => {
      const resolution = resolutions[index] as Resolution;
      return { item, resolution, subjects: [...new Set(subjectsOf(item, resolution, view))] };
    });
    await view.load(
      [],
      all.flatMap(({ subjects }) => subjects),
    );
    return all;
  };

  const packageSubjects = packages.map(({ subject }) => subject);
  let resolved = await withFacts(await view.resolve(items, resolveOne, packageSubjects));
  const urls = resolved.flatMap(({ resolution: { rowUrl, launch } }) =>
    isPrivate(policy, launch) ? [] : (rowUrl ?? []),
  );
  const mayFetch = options.skipTrees
    ? undefined
    : (options.mayFetch ?? allowance(TREE_REQUESTS, context.now));
  const { installs, gaps, hasNewRows } = await gatherEvidence(
    { packages, urls },
    {
      ...context,
      view,
      refresh,
      now: context.now(),
      mayFetch,
      isPrivate: privacyTest(policy, context.sources),
    },
  );
  await scanOlderCatalogs(urls, view, context);
  // A package's own metadata can give it a row, or settle which row it is.
  if (hasNewRows) {
    const lookup = view.lookup();
    resolved = await withFacts(items.map((item) => resolveOne(item, lookup)));
  }

  const now = context.now();
  const missed = gaps.map((gap): [SourceGap, Set<string>] => [gap, new Set(gap.subjects)]);
  return resolved.map(({ item, resolution, subjects }) => {
    const own = item.packages.flatMap((use) =>
      (installs.get(use) ?? []).map((install) => ({ ...install, isPrivate: use.local.privatePackage })),
    );
    const installed = packagesIn(
      item.packages.flatMap((use) =>
        (installs.get(use) ?? []).map((install) => ({ ...install, isPrivate: use.isPrivate })),
      ),
    );
    const all = new Set([
      ...subjects,
      ...installed.map(({ ecosystem, name }) => packageSubject({ kind: ecosystem, name })),
    ]);
    const described = describeResolution(item.entry, resolution, context.publicUrl);
    const judgement = judge({
      ...item.local,
      resolution,
      installs: own,
      facts: [...all].flatMap((subject) => view.factsOf(subject)),
      policy,
      now,
      wellKnown: WELL_KNOWN,
      input: described.input,
      written: item.entry,
      previousToolsDigest: previousDigest(options, item.entry),
    });
    const entry = describeJudgement(described, judgement, policy);
    if (options.listPackages && own.length > 0) {
      entry.packages = installed;
      entry.packages_complete = own.every(({ tree }) => tree?.gaps.length === 0);
    }
    return { entry, gaps: shareOf(missed, item, subjects) };
  });
}
