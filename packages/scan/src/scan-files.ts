import { CensusError } from '@census/core';
import type { Coverage, ScanResult, SkippedFile, SkipReason } from '@census/core/scan';
import { classify, MAX_FILE_BYTES, type SourceFile } from './files/classify.ts';
import { isDocument, wordsOfMedia } from './files/documents.ts';
import { type Part, partsOf } from './files/parts.ts';
import { skipped } from './files/skipped.ts';
import { toFindings } from './findings/to-findings.ts';
import { Batch } from './linking/batch.ts';
import { ReadingOrder } from './linking/order.ts';
import type { Budget, Limits } from './packages/archive/limits.ts';
import { analyse } from './reading/analyse.ts';
import { rulesetDigest } from './ruleset.ts';
import { starts } from './usage/mentions.ts';
import { ON_ITS_OWN, type Usage, Usages } from './usage/usage.ts';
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
  /** For the archives among the files, which are opened. */
  limits?: Partial<Limits>;
  /** @internal Turns the speed filters off, so that a test can show that they change no result. */
  unfiltered?: boolean;
}

/** Scans files that belong together, such as those of a skill or a package. Nothing is run or written. */
export async function scanFiles(
  files: readonly ScanFile[],
  options: ScanFilesOptions = {},
): Promise<ScanResult> {
  if (!Array.isArray(files) || !files.every(isScanFile)) {
    throw new CensusError('invalid_input', 'scanFiles takes a list of { path: string, bytes: Uint8Array }.');
  }
  const { parts, budget } = await partsOf(files, options.limits);
  const usages = new Usages(parts);
  const order = new ReadingOrder(parts);
  const batch = new Batch();
  let done = 0;
  for (const part of order) {
    const { path, bytes } = part;
    const usage = usages.of(part);
    const kind = part.skipped ?? (await searchDocument(part, usage, budget)) ?? classify(path, bytes, usage);
    if ('reason' in kind) {
      part.skipped = kind;
      if (kind.reason === 'media') await search(part, wordsOfMedia(bytes), usage);
    } else {
      const isStarted = kind.medium === 'program' && order.isStarted(part);
      const file: SourceFile = isStarted
        ? { ...kind, medium: 'install', viaFile: true, usage: ON_ITS_OWN }
        : kind;
      const analysis = await analyse(file, { unfiltered: options.unfiltered });
      order.start(part, analysis.started);
      part.read = { path, language: file.language, bytes: bytes.length };
      part.launches = analysis.launches;
      if (analysis.gap) part.skipped = skipped(path, analysis.gap);
      else if (analysis.languages.isUnknown) part.skipped = skipped(path, 'prose_not_judged');
      await batch.add(file, analysis, () => {
        part.findings = toFindings(file, analysis);
      });
    }
    options.onProgress?.({ done: ++done, total: parts.length, path });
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

/** Judges the words that were found in a file that is not text. Lines count within those words. */
async function search(part: Part, text: string, usage: Usage): Promise<SkipReason | undefined> {
  if (text === '') return undefined;
  // A form or a paper is written for people, unless the agent is told to follow it.
  const medium = usage.isFollowed() ? 'instructions' : 'manual';
  const file: SourceFile = { path: part.path, text, language: 'prose', medium, usage };
  const analysis = await analyse(file);
  part.findings = toFindings(file, analysis);
  return analysis.gap;
}

/** Nothing, if the file is no document, or if something runs it: it is then read as any other file. */
async function searchDocument(part: Part, usage: Usage, budget: Budget): Promise<SkippedFile | undefined> {
  const { path, bytes } = part;
  if (bytes.length > MAX_FILE_BYTES || !isDocument(path, bytes) || usage.isNamed(starts)) return undefined;
  const text = (await import('./files/read-document.ts')).textOfDocument(bytes, budget);
  if (text === undefined)
    return {
      ...skipped(path, 'binary'),
      message: 'A document that holds macros or scripts, or could not be opened.',
    };
  return skipped(path, (await search(part, text, usage)) ?? 'searched_as_text');
}
