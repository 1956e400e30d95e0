import { isCensusError, packageSubject } from '@census/core';
import type { FeedEntry, Verdict } from '@census/core/scan';
import { rulesetDigest } from '@census/scan';
import { formatReference, parseReference, type RegistryReference } from '@census/scan/packages';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import { storedRows } from '../sync/stored-rows.ts';
import { type KeyedHash, keyedHash, newScanId, type StoredScan } from './records.ts';
import { type PackageScan, type PackageScanner, packOf, scanFacts } from './scanner.ts';

export interface PublishOptions {
  store: Store;
  sources: Sources;
  scanner: PackageScanner;
  now: () => number;
  secret?: string | undefined;
  /** The most packages to scan. Default 100. */
  budget?: number | undefined;
  /** No scan begins after this long. Default 10 minutes. */
  timeLimitMs?: number | undefined;
  onProgress?: (progress: { done: number; planned: number; ref: string }) => void;
}

export interface Published {
  /** The packages in the Census whose source is in use. */
  total: number;
  /** Those of them with no verdict of today's ruleset from the last 24 hours, before this run. */
  due: number;
  verdicts: Partial<Record<Verdict, number>>;
  failures: { ref: string; cause: string }[];
}

const FRESH_MS = 24 * 3_600_000;
const FAILED_AT = 'scan:failed_at';
/** So many failures in a row mean that a source is down. */
const MAX_FAILURES_IN_A_ROW = 5;

function referenceOf(kind: string, name: string): RegistryReference | undefined {
  try {
    const reference = kind === 'npm' || kind === 'pypi' ? parseReference(`${kind}:${name}`) : undefined;
    return reference?.kind !== 'github' && reference?.pin === 'none' ? reference : undefined;
  } catch (error) {
    if (isCensusError(error)) return undefined;
    throw error;
  }
}

async function listedPackages({
  store,
  sources,
  scanner,
}: PublishOptions): Promise<Map<string, RegistryReference>> {
  const listed = new Map<string, RegistryReference>();
  for await (const rows of storedRows(store)) {
    for (const { kind, name } of rows.flatMap((row) => (row.status === 'deleted' ? [] : row.packages))) {
      const reference = referenceOf(kind, name);
      if (reference && sources.enabled(reference.kind) && !scanner.isPrivate(reference))
        listed.set(packageSubject(reference), reference);
    }
  }
  return listed;
}

/** When each package got a verdict of today's ruleset. */
async function publishedAt(store: Store): Promise<Map<string, number>> {
  const current = (await store.scans.verdicts()).filter(({ analysisRev }) => analysisRev === rulesetDigest());
  return new Map(
    current.map(({ ecosystem, name, scannedAt }) => [`${ecosystem}:${name}`, Date.parse(scannedAt ?? '')]),
  );
}

async function publish(store: Store, scan: PackageScan, at: number, hash: KeyedHash): Promise<void> {
  const { reference, version, verdict, findings, notes, complete } = scan;
  const body: StoredScan = { id: newScanId(), kind: 'package', pack: packOf(scan, at, hash) };
  const entry: FeedEntry = {
    ecosystem: reference.kind,
    name: reference.name,
    version,
    verdict,
    reasons: [
      ...new Set([
        ...findings.map(({ ruleId }) => ruleId),
        ...(complete ? [] : notes.map(({ code }) => code)),
      ]),
    ],
    scannedAt: body.pack.scannedAt,
    analysisRev: scan.rulesetDigest,
  };
  await store.write({ facts: scanFacts(scan, body.id, at) });
  await store.scans.save({
    id: body.id,
    at,
    body,
    publish: { subject: formatReference(reference, null), entry },
  });
}

/** Scans the latest version of the Census's packages, those waiting longest first, and publishes the verdicts. */
export async function publishVerdicts(options: PublishOptions): Promise<Published> {
  const { store, scanner, now, budget = 100, timeLimitMs = 600_000 } = options;
  const start = now();
  const [listed, published, hash] = [
    await listedPackages(options),
    await publishedAt(store),
    await keyedHash(store, options.secret),
  ];
  // A package that always fails must not keep the others from their turn.
  const failedAt = new Map(await store.getState<[string, number][]>(FAILED_AT));
  const triedAt = (ref: string) => Math.max(published.get(ref) ?? 0, failedAt.get(ref) ?? 0);
  const due = [...listed].filter(([ref]) => (published.get(ref) ?? -Infinity) <= start - FRESH_MS);
  const planned = due.sort(([a], [b]) => triedAt(a) - triedAt(b)).slice(0, budget);
  const outcome: Published = { total: listed.size, due: due.length, verdicts: {}, failures: [] };
  let inARow = 0;
  for (const [done, [ref, reference]] of planned.entries()) {
    if (now() - start >= timeLimitMs || inARow >= MAX_FAILURES_IN_A_ROW) break;
    options.onProgress?.({ done, planned: planned.length, ref });
    const scan = await scanner.scan(reference);
    // A fault on the way says nothing of the package, and must not replace its earlier verdict.
    const fault = scan.knownBad
      ? undefined
      : scan.notes.find(({ code }) => /^(source_|checksum_)/.test(code));
    inARow = fault ? inARow + 1 : 0;
    if (fault) {
      failedAt.set(ref, now());
      outcome.failures.push({ ref, cause: fault.message });
      continue;
    }
    failedAt.delete(ref);
    await publish(store, scan, now(), hash);
    outcome.verdicts[scan.verdict] = (outcome.verdicts[scan.verdict] ?? 0) + 1;
  }
  if (planned.length > 0) await store.write({ state: { [FAILED_AT]: [...failedAt] } });
  return outcome;
}
