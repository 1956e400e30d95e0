import {
  type Decision,
  type DependencySummary,
  type EntryInput,
  FACT_LIFETIME_MS,
  type Fact,
  type Note,
  RETRY_AFTER_MS,
  type Reason,
  type Resolution,
  shellQuote,
  urlSubject,
} from '@census/core';
import { judgeInstalls } from './judge-installs.ts';
import type { WellKnown } from './lookalike/index.ts';
import type { Install } from './observe/install.ts';
import { observePrivate, observePublic } from './observe/launch.ts';
import { bySubject, evidenceOf, expiryOf, isFresh, type Scene, take } from './observe/observation.ts';
import { packageState } from './observe/package-state.ts';
import { observePoisonedTools } from './observe/remote.ts';
import { privacyOf, type Target } from './patterns.ts';
import { type Policy, releaseAgeOf } from './policy.ts';
import { decide, sortReasons } from './results.ts';
import { distinct, observePatterns, waiverEnd, weigh } from './weigh.ts';

export interface JudgeInput {
  /** Never read: an alias proves nothing. */
  alias?: string;
  resolution: Resolution;
  /** The facts of the entry's subjects, its bridge's included. Others are ignored. */
  facts: Fact[];
  policy: Policy;
  /** Unix milliseconds. */
  now: number;
  wellKnown: WellKnown;
  /** The entry's command and arguments, which `command:` patterns match. */
  input?: EntryInput | undefined;
  /** The same with nothing masked. Only patterns that deny see it. */
  written?: EntryInput | undefined;
  /** What only the entry's own machine can see. */
  notes?: Note[] | undefined;
  /** Of the package, or of the bridge. */
  installedVersion?: string | undefined;
  /** The user's npm configuration sends this package to a private registry. */
  privatePackage?: boolean | undefined;
  previousToolsDigest?: string | undefined;
  /**
   * Each version of each of the launch's packages that may run, the likeliest first, with its dependencies.
   * Without it, only the package of the server or its bridge is judged.
   */
  installs?: Install[] | undefined;
}

export interface Judgement {
  decision: Decision;
  /** Worst first. */
  reasons: Reason[];
  version: string | null;
  /** Unix milliseconds. */
  validUntil: number;
  /** An UNKNOWN that the policy accepts. */
  allowedByPolicy: boolean;
  toolsDigest: string | null;
  toolsDrift: boolean | null;
  factsUsed: Fact[];
  /** With `installs`. */
  dependencies?: DependencySummary;
}

interface Part {
  target: Target;
  reasons: Reason[];
  isResolved: boolean;
}

const mainOf = ({ installs }: JudgeInput) => installs?.find(({ role }) => role !== 'extra');

function judgePart(resolution: Resolution, request: JudgeInput, scene: Scene): Part {
  const { policy, now, input, written } = request;
  const { launch, row, method, candidates } = resolution;
  const isOwnPackage = resolution === request.resolution && launch.kind !== 'remote';
  const privacy = privacyOf(policy, launch, isOwnPackage && request.privatePackage);
  const [isPrivate, isHidden] = [privacy !== 'public', privacy === 'hidden'];
  const known = mainOf(request) ?? request.installedVersion;
  const state = packageState(launch, isHidden ? { ...scene, facts: new Map() } : scene, known);
  const seen = isPrivate
    ? observePrivate(resolution, isHidden ? null : state, scene)
    : observePublic(resolution, state, scene);
  const version = state?.version ?? null;
  const target = { launch, version, serverName: row?.name ?? null, method, candidates, input, written };
  return { target, reasons: weigh(policy, seen, target, now), isResolved: row !== null && !isPrivate };
}

function compareTools({ resolution: { row, rowUrl }, previousToolsDigest }: JudgeInput, scene: Scene) {
  const fact = rowUrl === null ? undefined : take(scene, urlSubject(rowUrl), 'tools');
  const digest = fact?.value.digest ?? null;
  const drift = digest === null || previousToolsDigest === undefined ? null : digest !== previousToolsDigest;
  const message = "The server's tools differ from the catalog that was approved.";
  const advice = `Read the change with \`census history ${shellQuote(row?.name ?? '')}\`.`;
  const notes: Note[] =
    fact && drift ? [{ code: 'tools_changed', message, advice, evidence: evidenceOf(fact) }] : [];
  return { digest, drift, notes: fact ? [...notes, ...observePoisonedTools(fact)] : notes };
}

/** When the first fresh fact or waiver behind these reasons ends. */
export function validUntilOf(reasons: Reason[], facts: Fact[], now: number): number {
  const isMissing = reasons.some(({ code }) => code === 'minimum_evidence_missing');
  return Math.min(
    now + (isMissing ? RETRY_AFTER_MS : FACT_LIFETIME_MS),
    ...facts.filter((fact) => isFresh(fact, now)).map(expiryOf),
    ...reasons.flatMap(({ waiver }) => (waiver ? waiverEnd(waiver) : [])),
  );
}

/**
 * Weighs what is known of one entry under a policy.
 *
 * @example
 * const resolution = resolveEntry(entry, lookup);
 * const { decision } = judge({ resolution, facts, policy: builtinPolicy(), now: Date.now(), wellKnown });
 */
export function judge(request: JudgeInput): Judgement {
  const { resolution, policy, now } = request;
  const scene: Scene = {
    facts: bySubject(request.facts),
    used: new Set(),
    dating: [],
    now,
    wellKnown: request.wellKnown,
    releaseAgeMs: releaseAgeOf(policy),
  };
  const own = judgePart(resolution, request, scene);
  const bridge = resolution.bridge && judgePart(resolution.bridge, request, scene);
  const installed = request.installs?.length
    ? judgeInstalls(request.installs, mainOf(request), { policy, target: (bridge ?? own).target }, scene)
    : undefined;
  const tools = compareTools(request, scene);
  const notes = [
    ...(request.notes ?? []),
    ...tools.notes,
    ...observePatterns(policy, own.target, bridge?.target),
  ];
  const reasons = sortReasons(
    distinct([
      ...own.reasons,
      ...weigh(policy, notes, own.target, now),
      ...(bridge?.reasons ?? []),
      ...(installed?.reasons ?? []),
    ]),
  );
  const decision = decide(reasons, own.isResolved && bridge?.isResolved !== false ? 'PASS' : 'UNKNOWN');
  const factsUsed = [...scene.used];
  return {
    decision,
    reasons,
    version: own.target.version ?? bridge?.target.version ?? null,
    validUntil: validUntilOf(reasons, [...factsUsed, ...scene.dating], now),
    allowedByPolicy: decision === 'UNKNOWN' && reasons.some(({ code }) => code === 'policy_allowed'),
    toolsDigest: tools.digest,
    toolsDrift: tools.drift,
    factsUsed,
    ...(installed && { dependencies: installed.dependencies }),
  };
}
