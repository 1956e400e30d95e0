import { CensusError } from '@census/core';
import type { Coverage, Finding, LaunchAdvice, ScanResult } from '@census/core/scan';
import { classify, type SourceFile } from './files/classify.ts';
import { skipped } from './files/skipped.ts';
import { toFindings } from './findings/to-findings.ts';
import { Batch } from './linking/batch.ts';
import { ReadingOrder } from './linking/order.ts';
import { analyse } from './reading/analyse.ts';
import { rulesetDigest } from './ruleset.ts';
import { verdictOf } from './verdict.ts';

export interface ScanFile {
  /** Decides how the file is read, and is what findings name. */
  path: string;
  bytes: Uint8Array;
}

export interface ScanProgress {
  done: number;
  total: number;
  path: string;
}

export interface ScanFilesOptions {
  /** Called after each file. */
  onProgress?: (progress: ScanProgress) => void;
}

/** A file with its share of the result, which keeps the order of the files as given. */
interface Part extends ScanFile {
  findings: Finding[];
  launches: LaunchAdvice[];
  read?: Coverage['read'][number];
  skipped?: Coverage['skipped'][number];
}

/** Scans files that belong together, such as those of a skill or a package. Nothing is run or written. */
export async function scanFiles(
  files: readonly ScanFile[],
  options: ScanFilesOptions = {},
): Promise<ScanResult> {
  if (!Array.isArray(files) || !files.every(isScanFile)) {
    throw new CensusError('invalid_input', 'scanFiles takes a list of { path: string, bytes: Uint8Array }.');
  }
  const parts = files.map(({ path, bytes }): Part => ({ path, bytes, findings: [], launches: [] }));
  const order = new ReadingOrder(parts);
  const batch = new Batch();
  let done = 0;
  for (const part of order) {
    const { path, bytes } = part;
    const kind = classify(path, bytes);
    if ('reason' in kind) part.skipped = kind;
    else {
      const isStarted = kind.medium === 'program' && order.isStarted(part);
      const file: SourceFile = isStarted ? { ...kind, medium: 'install', viaFile: true } : kind;
      const analysis = await analyse(file);
      order.start(part, analysis.started);
      part.read = { path, language: file.language, bytes: bytes.length };
      part.launches = analysis.launches;
      if (analysis.gap) part.skipped = skipped(path, analysis.gap);
      await batch.add(file, analysis, () => {
        part.findings = toFindings(file, analysis);
      });
    }
    options.onProgress?.({ done: ++done, total: files.length, path });
  }
  await batch.finish();
  const findings = parts.flatMap((part) => part.findings);
  const launches = parts.flatMap((part) => part.launches);
  const coverage: Coverage = {
    read: parts.flatMap((part) => part.read ?? []),
    skipped: parts.flatMap((part) => part.skipped ?? []),
  };
  // Having read nothing must not look like a pass.
  const complete = coverage.read.length > 0 && coverage.skipped.every((file) => file.harmless);
  const verdict = verdictOf(findings, complete);
  return { verdict, complete, findings, coverage, launches, rulesetDigest: rulesetDigest() };
}

function isScanFile(file: Partial<ScanFile> | null): boolean {
  return typeof file?.path === 'string' && ArrayBuffer.isView(file.bytes);
}
