import { count, isCensusError } from '@census/core';
import type { ScanNote, ScanResult } from '@census/core/scan';
import {
  amend,
  LIMITS,
  notAnalysed,
  packageFinding,
  type Reference,
  type ScanArchiveOptions,
  unread,
} from '@census/scan/packages';
import type { Artifact, Artifacts } from '@census/sources/artifacts';
import type { Analyser } from './analyser.ts';
import { obstacleOf } from './locate.ts';

export interface Inspection {
  result: ScanResult;
  artifactDigest: string | null;
  notes: ScanNote[];
}

export function unopened(note: ScanNote, artifactDigest: string | null = null): Inspection {
  return { result: notAnalysed(note.message), artifactDigest, notes: [note] };
}

/** An analysis that passed its cap is an incomplete result, not an error. */
export function stopped(error: unknown): ScanResult {
  if (isCensusError(error) && error.code === 'analysis_stopped') return notAnalysed(error.message);
  throw error;
}

/** Why what was read may not be what gets installed. */
function doubtsOf({ checksum, alternatives, commit }: Artifact, { kind }: Reference): string[] {
  return [
    ...(checksum === 'none' && kind !== 'github'
      ? ['The registry lists no checksum to verify the download by.']
      : []),
    ...(commit === null
      ? ["GitHub did not list the commit's files, so its archive may leave some out."]
      : []),
    ...(alternatives.length > 0
      ? [`Other machines may install another file of this release, such as ${alternatives[0]}.`]
      : []),
  ];
}

/** Downloads one version, verifies it and reads it in memory. */
export async function inspect(
  { artifacts, analyser }: { artifacts: Artifacts; analyser: Analyser },
  reference: Reference,
  version: string,
  onProgress?: ScanArchiveOptions['onProgress'],
): Promise<Inspection> {
  const { kind, name } = reference;
  const artifact = await artifacts
    .fetch({ kind, name, version, maxBytes: LIMITS.downloadBytes })
    .catch((error) => obstacleOf(error, 'The download failed'));
  if ('code' in artifact) return unopened(artifact);
  if (artifact.checksum === 'mismatch') {
    const message = `The download is not the file that ${kind} lists, so it was not opened.`;
    const refused = unopened({ code: 'checksum_mismatch', message }, artifact.digest);
    return { ...refused, result: amend(refused.result, [packageFinding('checksum-mismatch', '', message)]) };
  }
  const only = kind === 'github' ? reference.path : undefined;
  const read = await analyser
    .archive(artifact.bytes, {
      stripTop: artifact.hasTopFolder,
      only,
      commit: artifact.commit ?? undefined,
      onProgress,
    })
    .catch(stopped);
  const result = amend(
    read,
    [],
    doubtsOf(artifact, reference).map((doubt) => unread('', doubt)),
  );
  return { result, artifactDigest: artifact.digest, notes: gapNotes(result) };
}

/** An answer on the wire has no coverage, so its notes say what was not read. */
function gapNotes({ coverage }: ScanResult): ScanNote[] {
  const gaps = coverage.skipped.filter(({ harmless }) => !harmless);
  const unjudged = coverage.skipped.filter(({ reason }) => reason === 'prose_not_judged').length;
  const files = gaps.filter(({ path }) => path !== '');
  return [
    ...gaps.filter(({ path }) => path === '').map(({ message }) => ({ code: 'incomplete', message })),
    ...(files.length > 0
      ? [{ code: 'incomplete', message: `${files.length} of its files could not be read in full.` }]
      : []),
    ...(unjudged > 0
      ? [
          {
            code: 'prose_not_judged',
            message: `The prose of ${count(unjudged, 'file')} is in a language that the rules do not know.`,
          },
        ]
      : []),
    ...coverage.skipped
      .filter(({ reason }) => reason === 'dependencies')
      .map(({ message }) => ({ code: 'dependencies_not_read', message })),
  ];
}
