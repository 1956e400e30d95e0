import { CensusError, count, isCensusError } from '@census/core';
import type { Finding, PasteResult, WireFinding } from '@census/core/scan';
import { RULES, verdictOf } from '@census/scan';
import { type Entry, formatReference, type Reference, scanEntries, unread } from '@census/scan/packages';
import { type CensusClient, createClient } from '@census/sdk';
import type { Workspace } from '../workspace.ts';
import type { Scanned } from './outcome.ts';
import { type LocalOptions, readTarget } from './scan-local.ts';
import type { Target } from './targets.ts';

/** What a server takes by default, less room for the file's name. */
const MAX_UPLOAD_BYTES = 1_000_000;
const NO_DETAIL = { launches: [], rulesetDigest: '' };

export function connect({ env }: Workspace, url: string): CensusClient {
  return createClient({ url, apiKey: env.CENSUS_API_KEY });
}

/** A server's finding has no message or line, so the rule's title stands in. */
function findingOf(
  { threatId, tier, category, relativePath, contentHash }: WireFinding,
  path = relativePath ?? '',
): Finding {
  return {
    ruleId: String(threatId),
    tier: tier ?? 'justify',
    category: category ?? '',
    message: `${RULES.find(({ id }) => id === threatId)?.title ?? threatId}.`,
    path,
    line: 1,
    column: 1,
    frame: { text: '', start: 0, length: 0 },
    fingerprint: contentHash ?? '',
  };
}

export async function scanPackageOn(client: CensusClient, reference: Reference): Promise<Scanned> {
  const { verdict, complete, analysed, version, knownBad, notes, findings, mcp, permalink } =
    await client.scanPackage(formatReference(reference));
  return {
    target: formatReference(reference, null),
    kind: 'package',
    ...{ verdict, complete, analysed, version, knownBad, notes, ...NO_DETAIL },
    findings: findings.map((finding) => findingOf(finding)),
    coverage: { read: [], skipped: [] },
    checks: mcp?.checks ?? null,
    permalinks: [permalink],
  };
}

/** Undefined where a request cannot carry the file as it is. */
function textOf(entry: Entry): string | undefined {
  if (entry.type !== 'file' || !entry.bytes) return undefined;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(entry.bytes);
    return text.trim() && Buffer.byteLength(JSON.stringify(text)) <= MAX_UPLOAD_BYTES ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Uploads texts by path, until the server fails. A refusal of one text does not stop the others. */
async function upload(client: CensusClient, texts: Map<string, string>) {
  const answers = new Map<string, PasteResult>();
  let failure: CensusError | undefined;
  for (const [path, text] of texts) {
    try {
      answers.set(path, await client.scanText(text, { filename: path.split('/').at(-1) }));
    } catch (error) {
      if (!isCensusError(error)) throw error;
      failure = error;
      if (error.details.status !== 400 && error.details.status !== 413) break;
    }
  }
  if (failure && answers.size === 0) throw failure;
  return { answers, failure };
}

function gapsOf(path: string, { summary, notes }: PasteResult) {
  return summary.complete
    ? []
    : [unread(path, notes?.[0]?.message ?? 'The server did not analyse all of it.')];
}

/** The server judges each file that it answers for. The others, such as pictures and links, are judged here. */
export async function scanFilesOn(
  client: CensusClient,
  workspace: Workspace,
  target: Target,
  options: LocalOptions,
): Promise<Scanned> {
  const { entries, prefix } = await readTarget(workspace, target, options);
  const here = await scanEntries(entries, { prefix });
  const read = new Set(here.coverage.read.map(({ path }) => path));
  if (read.size === 0) throw new CensusError('nothing_to_scan', 'It holds no text to send.');
  const texts = new Map<string, string>();
  for (const entry of entries) {
    const text = read.has(prefix + entry.path) ? textOf(entry) : undefined;
    if (text !== undefined) texts.set(prefix + entry.path, text);
  }
  const { answers, failure } = await upload(client, texts);
  const isUnanswered = ({ path }: { path: string }) => !answers.has(path);
  const findings = [
    ...[...answers].flatMap(([path, answer]) => answer.findings.map((finding) => findingOf(finding, path))),
    ...here.findings.filter(isUnanswered),
  ];
  const missed = count(texts.size - answers.size, 'file');
  const skipped = [
    ...(failure ? [unread('', `The server did not scan ${missed}: ${failure.message}`)] : []),
    ...[...answers].flatMap(([path, answer]) => gapsOf(path, answer)),
    ...here.coverage.skipped.filter(isUnanswered),
  ];
  const complete = skipped.every(({ harmless }) => harmless);
  return {
    target: target.name,
    kind: target.kind,
    verdict: verdictOf(findings, complete),
    complete,
    analysed: true,
    findings,
    coverage: { read: here.coverage.read, skipped },
    permalinks: [...answers.values()].map(({ permalink }) => permalink),
    ...(failure && { interrupted: { code: failure.code, message: failure.message } }),
    ...NO_DETAIL,
  };
}
