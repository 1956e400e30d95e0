import type { PackageRequest, PackageResult, PasteRequest, PasteResult } from '@census/core/scan';
import { rulesetDigest } from '@census/scan';
import { createPack, type EvidencePack } from '@census/scan/evidence';
import { formatReference, parseReference, type Reference } from '@census/scan/packages';
import type { Store } from '@census/store';
import type { Analyser } from './analyser.ts';
import { isKnownBad, packageAnswer, pasteAnswer } from './answers.ts';
import { stopped } from './inspect.ts';
import { createQueue } from './queue.ts';
import { type KeyedHash, keyedHash, newScanId, type StoredScan } from './records.ts';
import { type PackageScanner, packOf } from './scanner.ts';

export interface ScanServiceOptions {
  store: Store;
  scanner: PackageScanner;
  /** For pasted text, which should not wait behind a package. */
  analyser: Pick<Analyser, 'text'>;
  now: () => number;
  publicUrl: string;
  /** Keys every hash of submitted text. Default: one that the store keeps. */
  secret?: string | undefined;
  /** How many package scans may wait for the one that runs. */
  maxWaiting: number;
}

/** Called before an analysis, never for an answer from the cache. It throws to refuse. */
type Admit = () => Promise<void>;

const REUSE_MS = 24 * 3_600_000;
const MAX_WAITING_PASTES = 50;
const CONFIG_NAME = /\.(json[c5]?|toml)$/i;

/** Scans for callers who are strangers: cached, queued, and stored without their text. */
export function createScanService(options: ScanServiceOptions) {
  const { store, scanner, analyser, now, publicUrl } = options;
  const queues = { paste: createQueue(MAX_WAITING_PASTES), package: createQueue(options.maxWaiting) };
  let hash: KeyedHash | undefined;
  const hasher = async () => (hash ??= await keyedHash(store, options.secret));

  async function keep(scan: Omit<StoredScan, 'id'>, cacheKeys: string[]): Promise<StoredScan> {
    const body = { id: newScanId(), ...scan };
    await store.scans.save({ id: body.id, at: now(), body, cacheKeys });
    return body;
  }

  async function paste({ text, filename = '' }: PasteRequest, admit: Admit): Promise<PasteResult> {
    // Folders say nothing of how a file is read, and may name a person.
    const name = filename.split(/[\\/]/).at(-1)?.trim() || 'SKILL.md';
    const hash = await hasher();
    const artifactDigest = hash(text);
    const key = hash(JSON.stringify([rulesetDigest(), name, artifactDigest]));
    const earlier = async () => {
      const stored = await store.scans.cached<StoredScan>(key, 0);
      return stored && pasteAnswer(stored, publicUrl, true);
    };
    async function analyse(): Promise<PasteResult> {
      const result = await analyser.text(text, name).catch(stopped);
      const pack = createPack({
        subject: { kind: 'paste', name, version: null },
        artifactDigest,
        result,
        notes: result.coverage.skipped
          .filter(({ reason }) => reason === 'prose_not_judged')
          .map(({ reason, message }) => ({ code: reason, message })),
        now: now(),
        hash,
      });
      const advice = result.launches.map(({ index, ecosystem, runner, pin, status, codes }) => ({
        index,
        ecosystem,
        runner,
        pin,
        status,
        codes,
      }));
      const launches = advice.length > 0 || CONFIG_NAME.test(name) ? advice : undefined;
      // One that was stopped may finish on a less busy machine.
      const wasStopped = result.coverage.skipped.some(({ path }) => path === '');
      return pasteAnswer(
        await keep({ kind: 'paste', pack, launches }, wasStopped ? [] : [key]),
        publicUrl,
        false,
      );
    }
    return (await earlier()) ?? queues.paste(admit, async () => (await earlier()) ?? analyse());
  }

  async function reusable(reference: Reference): Promise<StoredScan | undefined> {
    const stored = await store.scans.cached<StoredScan>(cacheKeyOf(reference), now() - REUSE_MS);
    const holds =
      stored &&
      (await scanner.stillHolds(reference, {
        version: stored.pack.subject.version,
        knownBad: isKnownBad(stored.pack),
        notes: stored.pack.notes,
      }));
    return holds ? stored : undefined;
  }

  async function scanPackage({ ref }: PackageRequest, admit: Admit): Promise<PackageResult> {
    const reference = parseReference(ref);
    scanner.refusePrivate(reference);
    const answer = (stored: StoredScan, cached: boolean) =>
      packageAnswer(stored, formatReference(reference), publicUrl, cached);
    const earlier = await reusable(reference);
    if (earlier) return answer(earlier, true);
    return queues.package(admit, async () => {
      const meanwhile = await reusable(reference);
      if (meanwhile) return answer(meanwhile, true);
      const scan = await scanner.scan(reference);
      const pack = packOf(scan, now(), await hasher());
      return answer(
        await keep({ kind: 'package', pack }, scan.complete ? [cacheKeyOf(reference)] : []),
        false,
      );
    });
  }

  return {
    paste,
    package: scanPackage,
    async read(kind: StoredScan['kind'], id: string): Promise<EvidencePack | undefined> {
      const stored = /^[\da-f]{32}$/.test(id) ? await store.scans.read<StoredScan>(id) : undefined;
      return stored?.kind === kind ? stored.pack : undefined;
    },
  };
}

/** The pinning check depends on how the version was asked for, so each spelling has its own result. */
function cacheKeyOf(reference: Reference): string {
  return `${rulesetDigest()} ${formatReference(reference)}`;
}
