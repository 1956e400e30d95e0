import type { VerdictRequest, VerdictResult } from '@census/core/scan';
import { unwrapGuard } from '@census/lock';
import type { Policy } from '@census/policy';
import { formatReference, parseReference, type Reference } from '@census/scan/packages';
import { createArtifacts } from '@census/sources/artifacts';
import {
  createPackageScanner,
  lookUpVerdict,
  type PackageScan,
  type PackageScanner,
  type Published,
  packOf,
  publishVerdicts,
  scanFacts,
} from '../../scan/index.ts';
import { type Configs, findConfigs } from '../configs.ts';
import type { SyncLimits } from '../sync.ts';
import type { Workspace } from '../workspace.ts';
import type { Scanned } from './outcome.ts';

/** The clients here that run a Census hook, or start a server through `census guard`. */
export async function guardedClients(workspace: Workspace, known?: Configs): Promise<string[]> {
  const { files } = known ?? (await findConfigs(workspace));
  const guarded = files.flatMap((file) =>
    'entries' in file && file.entries.some((entry) => unwrapGuard(entry).entry !== entry) ? file.clients : [],
  );
  return [...new Set([...((await workspace.options.hookedClients?.()) ?? []), ...guarded])];
}

/** A package scanner on this machine. The policy says which packages are private. */
export async function openScanner(
  workspace: Workspace,
  options: { policy?: Policy; guardedClients?: string[] } = {},
): Promise<PackageScanner> {
  const { env, home, now } = workspace;
  return createPackageScanner({
    ...options,
    auditor: await workspace.auditor(),
    policy: options.policy ?? (await workspace.policy()).policy,
    store: await workspace.cache(),
    sources: await workspace.sources(),
    artifacts: workspace.closeLater(createArtifacts({ env, home, now })),
    now,
  });
}

/** Scans a package, and keeps the verdict for later audits. */
export async function scanAndKeep(
  workspace: Workspace,
  scanner: PackageScanner,
  reference: Reference,
): Promise<Scanned> {
  const label = formatReference(reference);
  workspace.progress(`Downloading ${label}`);
  const scan = await scanner.scan(reference, ({ done, total }) =>
    workspace.progress(`${label}: ${done} of ${total} files`, done / total),
  );
  const now = workspace.now();
  await (await workspace.cache())
    .write({ facts: scanFacts(scan, packOf(scan, now).compositeDigest, now) })
    .catch(() => workspace.warn('The verdict could not be kept for later audits.'));
  const { reference: _, ...rest } = scan;
  return { target: formatReference(reference, null), kind: 'package', ...rest };
}

export async function scanReference(workspace: Workspace, reference: string): Promise<PackageScan> {
  const parsed = parseReference(reference);
  return (await openScanner(workspace)).scan(parsed);
}

export async function publishedVerdict(
  workspace: Workspace,
  request: VerdictRequest,
): Promise<VerdictResult> {
  return lookUpVerdict(await workspace.cache(), request);
}

export async function fillFeed(
  workspace: Workspace,
  { budget, minutes }: SyncLimits = {},
): Promise<Published> {
  return publishVerdicts({
    sources: await workspace.sources(),
    store: await workspace.store(),
    scanner: await openScanner(workspace),
    now: workspace.now,
    secret: workspace.env.CENSUS_SCAN_SECRET?.trim() || undefined,
    budget,
    timeLimitMs: minutes && minutes * 60_000,
    onProgress: ({ done, planned, ref }) => workspace.progress(`Scanning ${ref}`, done / planned),
  });
}
