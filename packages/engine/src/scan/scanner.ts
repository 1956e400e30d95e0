import { FACT_LIFETIME_MS, type Fact, packageSubject } from '@census/core';
import type { PreinstallCheck, ScanNote, ScanResult } from '@census/core/scan';
import type { ScanProgress } from '@census/scan';
import { createPack, type EvidencePack, type PackInput } from '@census/scan/evidence';
import {
  amend,
  formatReference,
  type Reference,
  type RegistryReference,
  runChecks,
} from '@census/scan/packages';
import type { Auditor } from '../audit/index.ts';
import { type Analyser, inThisProcess } from './analyser.ts';
import { inspect, stopped, unopened } from './inspect.ts';
import {
  isPrivateReference,
  type Located,
  type Locating,
  locate,
  NOT_PUBLISHED,
  refusePrivate,
} from './locate.ts';
import { listingOf, reputationOf } from './reputation.ts';

export interface PackageScannerOptions extends Locating {
  auditor: Pick<Auditor, 'audit'>;
  now: () => number;
  /** Default: this process. */
  analyser?: Analyser;
  /** The clients on this machine that run a Census hook or guard. A server leaves it out. */
  guardedClients?: string[];
}

export interface PackageScan extends ScanResult {
  reference: Reference;
  version: string | null;
  /** Whether any of its files was read. */
  analysed: boolean;
  knownBad: boolean;
  artifactDigest: string | null;
  notes: ScanNote[];
  /** The ten checks, for npm and PyPI. */
  checks: PreinstallCheck[] | null;
}

export interface PackageScanner {
  /** A failure of a source is in the result. Throws `private_package`. */
  scan(reference: Reference, onProgress?: (progress: ScanProgress) => void): Promise<PackageScan>;
  isPrivate(reference: Reference): boolean;
  refusePrivate(reference: Reference): void;
  /** False once the reference stands for another version, or what is on record against the version has changed. */
  stillHolds(
    reference: Reference,
    earlier: Pick<PackageScan, 'version' | 'knownBad'> & { notes?: ScanNote[] },
  ): Promise<boolean>;
}

const advisoriesIn = (notes: ScanNote[]) =>
  JSON.stringify(
    notes
      .filter(({ code }) => code.startsWith('advisory_'))
      .map(({ code }) => code)
      .sort(),
  );

export function createPackageScanner(options: PackageScannerOptions): PackageScanner {
  const { store, auditor, artifacts, analyser = inThisProcess, guardedClients, now } = options;

  async function checked(
    scan: PackageScan,
    reference: RegistryReference,
    { version, info }: Located,
  ): Promise<PackageScan> {
    const reputation = await reputationOf(auditor, reference, version);
    const { catalog, ...listed } = await listingOf(store, reference, reputation.serverName);
    const tools =
      catalog &&
      (await analyser
        .text(JSON.stringify({ tools: catalog.tools }, null, 1), 'tools/list.json')
        .catch(stopped));
    const { checks, findings } = runChecks({
      ...reputation,
      ...listed,
      reference,
      version,
      info,
      scan,
      tools,
      guardedClients,
      now: now(),
    });
    const notes = [...scan.notes, ...reputation.notes];
    return { ...scan, ...amend(scan, findings), knownBad: reputation.knownBad !== undefined, notes, checks };
  }

  return {
    async scan(reference, onProgress) {
      const located = await locate(options, reference);
      const { result, ...rest } = located.obstacle
        ? unopened(located.obstacle)
        : await inspect({ artifacts, analyser }, reference, located.version, onProgress);
      const analysed = result.coverage.read.length > 0;
      const read = {
        ...result,
        ...rest,
        reference,
        version: located.version,
        analysed,
        knownBad: false,
        checks: null,
      };
      const scan = reference.kind === 'github' ? read : await checked(read, reference, located);
      const isAbsent = located.obstacle?.code === NOT_PUBLISHED && !scan.knownBad;
      return isAbsent ? { ...scan, verdict: 'NAME-NOT-PUBLISHED' } : scan;
    },
    isPrivate: (reference) => isPrivateReference(options, reference),
    refusePrivate: (reference) => refusePrivate(options, reference),
    async stillHolds(reference, { version, knownBad, notes }) {
      if (reference.pin !== 'exact' && (await locate(options, reference)).version !== version) return false;
      if (reference.kind === 'github') return true;
      const today = await reputationOf(auditor, reference, version);
      const isSame = !notes || advisoriesIn(notes) === advisoriesIn(today.notes);
      return Boolean(today.knownBad) === knownBad && isSame;
    },
  };
}

export function packOf(scan: PackageScan, now: number, hash?: PackInput['hash']): EvidencePack {
  const { reference, version, artifactDigest, checks, notes } = scan;
  const subject = { kind: reference.kind, name: formatReference(reference, null), version };
  return createPack({ subject, artifactDigest, result: scan, checks, notes, now, hash });
}

/** What an audit's policy reads. A scan that read nothing can condemn a version, but never clear it. */
export function scanFacts(
  { reference, version, verdict, analysed }: PackageScan,
  scanId: string,
  now: number,
): Fact[] {
  if (reference.kind === 'github' || version === null) return [];
  if (!analysed && verdict !== 'DO-NOT-INSTALL') return [];
  const seen = { source: 'scan', address: null, seenAt: now, expiresAt: now + FACT_LIFETIME_MS } as const;
  return [
    { subject: packageSubject(reference), kind: 'scan', key: version, value: { verdict, scanId }, ...seen },
  ];
}
