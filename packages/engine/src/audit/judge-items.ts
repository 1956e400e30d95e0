import {
  type AuditEntry,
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
import type { InFlight } from './asking.ts';
import { describeJudgement, describeResolution } from './describe.ts';
import { gatherEvidence } from './evidence.ts';
import { type Item, resolveItem } from './items.ts';
import type { AuditRequest } from './request.ts';
import { CensusView } from './view.ts';

export interface Workshop {
  store: Store;
  sources: Sources;
  now: () => number;
  publicUrl: string | undefined;
  deadlineMs: number;
  inFlight: InFlight;
  keep(changes: Changes): Promise<void>;
}

export interface Judged {
  entry: AuditEntry;
  /** What went unchecked for this entry. */
  gaps: SourceGap[];
}

export interface JudgeOptions extends Pick<AuditRequest, 'policy' | 'refresh' | 'previousToolsDigests'> {
  /** Resolves an item in place of the Census's own look-up. */
  resolve?: (item: Item, view: CensusView) => Resolution;
}

function subjectsOf(item: Item, { row, rowUrl, bridge }: Resolution, view: CensusView): string[] {
  const metadata = item.package ? view.find(item.package.subject, 'package') : undefined;
  const repositories = [row, bridge?.row].map((one?: Row | null) => one?.repository?.url);
  return [
    item.package?.subject,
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
function shareOf(gaps: SourceGap[], item: Item, subjects: string[]): SourceGap[] {
  return gaps
    .map((gap) => ({ ...gap, subjects: gap.subjects.filter((subject) => subjects.includes(subject)) }))
    .filter(
      (gap) =>
        gap.subjects.length > 0 ||
        (gap.source === 'osv' && gap.state === 'unreachable' && item.package?.isPrivate === false),
    );
}

/** The gaps of several entries, one for each source. */
export function gapsOf(judged: Judged[]): SourceGap[] {
  const bySource = new Map<string, SourceGap>();
  for (const gap of judged.flatMap(({ gaps }) => gaps)) {
    const earlier = bySource.get(gap.source)?.subjects ?? [];
    bySource.set(gap.source, { ...gap, subjects: [...new Set([...earlier, ...gap.subjects])] });
  }
  return [...bySource.values()].sort((a, b) => (a.source < b.source ? -1 : 1));
}

/** Launches → rows → facts → decisions. */
export async function judgeItems(items: Item[], options: JudgeOptions, shop: Workshop): Promise<Judged[]> {
  const { policy, refresh = false } = options;
  const view = new CensusView(shop.store);
  const packages = items.flatMap((item) => item.package ?? []);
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
  const { changes, gaps } = await gatherEvidence(
    { packages, urls },
    { ...shop, view, refresh, now: shop.now() },
  );
  if (changes.facts?.length || changes.outages?.length) await shop.keep(changes);
  // A package's own metadata can give it a row, or settle which row it is.
  if (changes.rows?.length) {
    const lookup = view.lookup();
    resolved = await withFacts(items.map((item) => resolveOne(item, lookup)));
  }

  const now = shop.now();
  return resolved.map(({ item, resolution, subjects }) => {
    const described = describeResolution(item.entry, resolution, shop.publicUrl);
    const judgement = judge({
      ...item.local,
      resolution,
      facts: subjects.flatMap((subject) => view.factsOf(subject)),
      policy,
      now,
      wellKnown: WELL_KNOWN,
      input: described.input,
      written: item.entry,
      previousToolsDigest: previousDigest(options, item.entry),
    });
    return { entry: describeJudgement(described, judgement, policy), gaps: shareOf(gaps, item, subjects) };
  });
}
