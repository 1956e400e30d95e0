import { CensusError, DAY_MS, digestOf, REASONS, type ReasonCode, type ReasonResult } from '@census/core';

export type Level = 'system' | 'server' | 'user' | 'project';
export type Results = Partial<Record<ReasonCode, ReasonResult>>;

/** Where a rule is written. */
export interface Origin {
  level: Level;
  /** For a server's policy, its id. */
  path: string;
  line: number;
}

export interface Rule {
  pattern: string;
  origin: Origin;
}

export interface DenyRule extends Rule {
  /** What `allow_only` lets through. */
  except?: string[];
  /** For a `name:` pattern: patterns for what a server knows those names to launch. */
  launches?: string[];
}

export interface AllowRule extends Rule {
  /** The results that higher layers set, which this rule cannot undo. */
  floors: Results;
}

export interface PrivateRule extends Rule {
  /** A higher layer overruled its allowing. The names stay private, but hide no advisory that is held. */
  overruled?: true;
}

export interface Waiver extends Rule {
  code: ReasonCode;
  advisory?: string;
  reason: string;
  /** The last day on which it holds, in UTC, as `YYYY-MM-DD`. */
  expires: string;
  approved_by?: string;
  ticket?: string;
}

export interface PolicyNotice {
  code: string;
  message: string;
}

export interface PolicyRules {
  /** The results that differ from the reason catalogue's. */
  results: Results;
  deny: DenyRule[];
  allow: AllowRule[];
  /** Private scopes and internal hosts. */
  private: PrivateRule[];
  waivers: Waiver[];
  /** In days. Absent where no file sets it. */
  minimumReleaseAge?: number;
}

/** Plain data, so it survives JSON. */
export interface Policy extends PolicyRules {
  id: string;
  digest: string;
  /** Settings that a layer wrote but was not permitted to. */
  ignored: PolicyNotice[];
  /** Where each of `results` is set. One that is absent comes from the built-in policy. */
  resultOrigins?: Partial<Record<ReasonCode, Origin>>;
  /** The system policy asks hooks to report what this machine runs. */
  sendInventory?: true;
}

const BUILTIN_RESULTS = {
  'builtin:baseline': {},
  'builtin:strict': {
    advisory_high: 'block',
    unpinned_version: 'review',
    publisher_unverified: 'review',
    install_scripts: 'review',
    advisory_moderate: 'review',
    dependency_advisory_critical: 'block',
    dependency_advisory_high: 'review',
    dependencies_not_checked: 'review',
    image_contents_not_checked: 'review',
    poisoned_tools: 'block',
    fresh_release: 'review',
  },
} satisfies Record<string, Results>;

export type BuiltinPolicyId = keyof typeof BUILTIN_RESULTS;
export const BUILTIN_POLICY_IDS = Object.keys(BUILTIN_RESULTS) as BuiltinPolicyId[];

/**
 * Whether `builtinPolicy` takes this id.
 *
 * @example
 * isBuiltinPolicyId('builtin:strict'); // true
 */
export function isBuiltinPolicyId(id: string): id is BuiltinPolicyId {
  return Object.hasOwn(BUILTIN_RESULTS, id);
}

/** The digest covers what the rules do, not their order or where they are written. */
export function sealPolicy(id: string, rules: PolicyRules, ignored: PolicyNotice[] = []): Policy {
  // One file has one digest, whether a server hands it out or it is installed on a machine.
  const rank = ({ level }: Origin) => (level === 'server' ? 'system' : level);
  const digests = (list: Rule[]) =>
    [...new Set(list.map((rule) => digestOf({ ...rule, origin: rank(rule.origin) })))].sort();
  const digest = digestOf({
    results: Object.fromEntries(
      Object.entries(REASONS).map(([code, { result }]) => [
        code,
        rules.results[code as ReasonCode] ?? result,
      ]),
    ),
    deny: digests(rules.deny),
    allow: digests(rules.allow),
    private: digests(rules.private),
    waivers: digests(rules.waivers),
    minimumReleaseAge: rules.minimumReleaseAge,
  });
  return { id, digest, ...rules, ignored };
}

const builtins = new Map<string, Policy>();

/**
 * `builtin:baseline` or `builtin:strict`. Any other id throws `unknown_policy`.
 *
 * @example
 * builtinPolicy('builtin:strict').results.advisory_high; // 'block'
 */
export function builtinPolicy(id = 'builtin:baseline'): Policy {
  if (!isBuiltinPolicyId(id)) {
    const known = BUILTIN_POLICY_IDS.join(' or ');
    throw new CensusError('unknown_policy', `No policy is named "${id.slice(0, 80)}". Use ${known}.`);
  }
  const policy =
    builtins.get(id) ??
    sealPolicy(id, { results: BUILTIN_RESULTS[id], deny: [], allow: [], private: [], waivers: [] });
  builtins.set(id, policy);
  return policy;
}

export const DEFAULT_RELEASE_AGE_DAYS = 3;

/**
 * How old a release must be before it no longer counts as fresh, in milliseconds.
 *
 * @example
 * const isFresh = Date.now() - publishedAt < releaseAgeOf(policy);
 */
export function releaseAgeOf({ minimumReleaseAge = DEFAULT_RELEASE_AGE_DAYS }: Policy): number {
  return minimumReleaseAge * DAY_MS;
}

export function describeOrigin({ level, path, line }: Origin): string {
  return `line ${line} of the ${level === 'server' ? `server's policy ${path}` : `${level} policy`}`;
}
