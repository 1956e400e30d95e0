import { packageSubject, type SourceGap } from '@census/core';
import { type Install, selectVersion } from '@census/policy';
import { type Check, Evidence, type Gathering } from './evidence.ts';
import { installsOf, planInstalls } from './installs.ts';
import type { PackageUse } from './items.ts';
import { loadChooser } from './versions.ts';

export interface Needs {
  packages: PackageUse[];
  /** URLs as rows list them. An address that only a config names is never probed. */
  urls: string[];
}

export interface Gathered {
  installs: Map<PackageUse, Install[]>;
  gaps: SourceGap[];
  hasNewRows: boolean;
}

// Advisories need the version, so a slow registry must leave them some of the time.
const METADATA_SHARE = 0.65;
const TREE_SHARE = 0.85;

const checkOf = ({ ref, subject }: PackageUse, version: string | null): Check => ({
  ref,
  subject,
  version,
  owner: subject,
});

function checksOf(use: PackageUse, installs: Install[]): Check[] {
  const packages = installs.flatMap(({ tree }) => tree?.packages ?? []).filter((one) => !one.private);
  return packages.map(({ ecosystem: kind, name, version }) => ({
    ref: { kind, name },
    subject: packageSubject({ kind, name }),
    version,
    owner: use.subject,
  }));
}

/** Fetches the missing and expired facts: metadata, then trees beside advisories, then the trees' advisories. */
export async function gatherEvidence(needs: Needs, at: Gathering): Promise<Gathered> {
  const { view, deadlineMs, treeDeadlineMs = 0 } = at;
  const evidence = new Evidence(at);
  const after = (ms: number) => AbortSignal.timeout(Math.round(ms));
  const [signal, forMetadata] = [after(deadlineMs), after(deadlineMs * METADATA_SHARE)];
  const [forTrees, forAll] = [
    after((deadlineMs + treeDeadlineMs) * TREE_SHARE),
    after(deadlineMs + treeDeadlineMs),
  ];
  const open = needs.packages.filter(({ isPrivate }) => !isPrivate);

  async function packages(): Promise<Map<PackageUse, Install[]>> {
    const pinned = open.filter(({ launch }) => launch.pin === 'exact');
    const early = evidence.advisories(
      pinned.map((use) => checkOf(use, selectVersion(use.launch, view.find(use.subject, 'package')?.value))),
      signal,
    );
    early.catch(() => undefined);
    await Promise.all(open.map((use) => evidence.metadata(use, forMetadata)));
    const listed = open.filter(({ subject }) => view.find(subject, 'package'));
    const choose = await loadChooser(
      listed.map(({ launch }) => launch),
      at.now,
    );
    const plans = new Map(needs.packages.map((use) => [use, planInstalls(use, view, choose)]));
    const planned = open.flatMap((use) => plans.get(use) ?? []);
    const own = evidence.advisories(
      planned.map(({ use, version }) => checkOf(use, version)),
      signal,
    );
    const hasTrees = planned.some(({ hasTree }) => hasTree);
    // What is known of the servers themselves is stored at once, for a hook that cannot wait for their trees.
    await Promise.all([
      Promise.all([early, own]).then(() => (hasTrees ? evidence.keep() : undefined)),
      evidence.trees(planned, forTrees),
    ]);

    const known = { ...at, resolved: evidence.resolved };
    const installs = new Map([...plans].map(([use, own]) => [use, installsOf(use, own, known)]));
    const checks = open.flatMap((use) => checksOf(use, installs.get(use) ?? []));
    await view.load(
      [],
      checks.map(({ subject }) => subject),
    );
    await evidence.advisories(checks, forAll);
    return installs;
  }

  const [installs] = await Promise.all([
    packages(),
    ...[...new Set(needs.urls)].map((url) => evidence.liveness(url, signal)),
  ]);
  await evidence.keep(evidence.requests.outages());
  return { installs, gaps: evidence.requests.gaps(), hasNewRows: evidence.rows.length > 0 };
}
