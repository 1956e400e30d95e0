import {
  type AuditEntry,
  digestOf,
  type Fact,
  isPackageLaunch,
  type Launch,
  REASONS,
  type Reason,
  type Resolution,
  type ResolvedEntry,
  type ServerEntry,
  stableFormOf,
} from '@census/core';
import type { Judgement, Policy } from '@census/policy';
import { entryInput, maskLaunch } from '@census/resolve';

export function lookupUrl(publicUrl: string | undefined, name: string | null): string | null {
  return publicUrl && name !== null
    ? `${publicUrl.replace(/\/+$/, '')}/lookup?q=${encodeURIComponent(name)}`
    : null;
}

/** The name for the page of a package at the version that a launch asks for, if it asks for one. */
function versionedName(launch: Launch): string | undefined {
  const { kind, target, version, pin } = launch;
  if (
    !isPackageLaunch(launch) ||
    pin === 'none' ||
    pin === 'latest' ||
    !version ||
    /[$%{]|\*{3}/.test(version)
  )
    return undefined;
  return `${kind}:${target}${kind === 'pypi' && /^[=<>~!]/.test(version) ? '' : '@'}${version.replaceAll(' ', '')}`;
}

/** A server's page gives the worst of all that it lists, which may not be this package's decision. */
function packageBesideOthers({ launch, row }: Resolution): string | undefined {
  const listsMore = row !== null && row.packages.length + row.remotes.length > 1;
  return listsMore && isPackageLaunch(launch) ? `${launch.kind}:${launch.target}` : undefined;
}

/** Where the advisory is a bridge's, only the bridge's page shows it. */
function judgedUrl({ launch: { bridge }, lookup_url }: ResolvedEntry, { reasons }: Judgement): string | null {
  const isFlawed = reasons.some(({ advisory_id, result }) => advisory_id && result !== 'context');
  if (!lookup_url || !bridge || !isPackageLaunch(bridge) || !isFlawed) return lookup_url;
  const name = versionedName(bridge) ?? `${bridge.kind}:${bridge.target}`;
  return `${lookup_url.slice(0, lookup_url.lastIndexOf('=') + 1)}${encodeURIComponent(name)}`;
}

/** A resolution as it goes on the wire. */
export function describeResolution(
  entry: ServerEntry,
  resolution: Resolution,
  publicUrl?: string,
): ResolvedEntry {
  const name = resolution.row?.name ?? null;
  const launch = maskLaunch(resolution.launch);
  const reasons: Reason[] = resolution.notes.map((note) => ({ ...note, result: REASONS[note.code].result }));
  return {
    alias: entry.alias,
    input: entryInput(entry),
    launch,
    server_name: name,
    method: resolution.method,
    candidates: resolution.candidates,
    reasons,
    lookup_url: lookupUrl(
      publicUrl,
      name && (versionedName(launch) ?? packageBesideOthers(resolution) ?? name),
    ),
    ...(entry.disabled && { disabled: true }),
    ...(entry.builtin && { builtin: true }),
    ...(entry.location && { location: { line: entry.location.line, column: entry.location.column } }),
  };
}

/** What a fact says, without when it was seen. A package's versions count only as far as one would run. */
function substanceOf({ subject, kind, key, value }: Fact, version: string | null): unknown {
  return [
    subject,
    kind,
    key,
    'tags' in value ? { ...value, tags: {}, versions: value.versions[version ?? ''] } : value,
  ];
}

/** A judgement as it goes on the wire. */
export function describeJudgement(resolved: ResolvedEntry, judgement: Judgement, policy: Policy): AuditEntry {
  const { decision, reasons, version, validUntil, toolsDigest, toolsDrift } = judgement;
  const { alias, input, server_name, method, ...rest } = resolved;
  const factsDigest = digestOf([
    server_name,
    version,
    judgement.factsUsed.map((fact) => substanceOf(fact, version)),
  ]);
  return {
    alias,
    input,
    server_name,
    method,
    decision,
    version,
    ...rest,
    lookup_url: judgedUrl(resolved, judgement),
    reasons,
    ...(judgement.allowedByPolicy && { allowed_by_policy: true }),
    ...(judgement.dependencies && { dependencies: judgement.dependencies }),
    facts_digest: factsDigest,
    decision_input_digest: digestOf([
      stableFormOf(input),
      factsDigest,
      policy.digest,
      reasons.map(({ code }) => code),
    ]),
    ...validity(validUntil),
    tools_digest: toolsDigest,
    tools_drift: toolsDrift,
    audit_id: null,
  };
}

/** Whole seconds, so that both forms name the same instant. */
export function validity(time: number): { valid_until: string; valid_until_epoch: number } {
  const seconds = Math.floor(time / 1000);
  return { valid_until: new Date(seconds * 1000).toISOString(), valid_until_epoch: seconds };
}
