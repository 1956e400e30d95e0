import { type AuditEntry, isCensusError } from '@census/core';
import type { ReportedPackage } from '@census/core/fleet';
import type { Policy } from '@census/policy';
import type { FleetServer, FleetVerdict } from '@census/store';
import type { Auditor } from '../audit/index.ts';
import type { Policies } from '../policies/index.ts';
import { batchesOf, groupBy } from './context.ts';
import { entryOf, reportedKnowledge } from './entry.ts';
import { subjectOf } from './selection.ts';

const BATCH_SIZE = 50;

export interface Asking {
  /** Ask the sources again, even for facts that are still fresh. */
  refresh?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/** A server with the packages to judge it by. */
interface Running {
  server: FleetServer;
  packages: ReportedPackage[];
}

export interface Judged {
  /** Null for a server that names nothing. */
  entry: AuditEntry | null;
  policy: Policy;
  /** With only the reasons that ask for something. */
  verdict: FleetVerdict;
}

/** The policy of the keys that report a server. If that policy is gone, the default still watches it. */
export function policyOf(policies: Policies, id: string | null): Policy {
  try {
    return policies.get(null, { policy: id });
  } catch (error) {
    if (!isCensusError(error) || error.code !== 'unknown_policy') throw error;
    return policies.get();
  }
}

/** Reports hold no arguments, so an allowlist that goes by them cannot be applied here. */
function withoutCommandLists(policy: Policy): Policy {
  const deny = policy.deny.filter(({ except }) => !except?.some((pattern) => pattern.startsWith('command:')));
  return deny.length === policy.deny.length ? policy : { ...policy, deny, digest: `${policy.digest} fleet` };
}

/** What a machine marked private stays off the upstreams, as if the policy had named it. It is not allowed by that. */
function withPrivateNames(
  policy: Policy,
  { id, private: isPrivate, kind, host, target, roots }: FleetServer,
): Policy {
  const own = kind === 'remote' ? (host === null ? '*' : `host:${host}`) : `${kind}:${target}`;
  const patterns = [...(isPrivate ? [own] : []), ...roots.filter((root) => root.private).map(subjectOf)];
  const origin = { level: 'user', path: '', line: 0 } as const;
  const marked = patterns.map((pattern) => ({ pattern: pattern.toLowerCase(), origin }));
  return { ...policy, private: [...policy.private, ...marked], digest: `${policy.digest} ${id}` };
}

function judgedOf({ server }: Running, entry: AuditEntry | null, policy: Policy): Judged {
  const decision = entry?.decision ?? server.decision ?? 'UNKNOWN';
  const reasons = entry?.reasons.filter(({ result }) => result !== 'context') ?? [];
  return { entry, policy, verdict: { decision, reasons, policyId: policy.id } };
}

function kindOf({ server: { target, private: isPrivate, roots } }: Running) {
  if (target === null) return 'unnamed';
  return isPrivate || roots.some((root) => root.private) ? 'private' : 'public';
}

/** Audits each under the policy of its keys. The results are in the order given. */
export async function judgeAll<T extends Running>(
  all: T[],
  policies: Policies,
  auditor: Auditor,
  { refresh, signal }: Asking = {},
): Promise<(T & Judged)[]> {
  const judged = new Map<T, Judged>();
  for (const [id, own] of groupBy(all, ({ server }) => server.policy)) {
    const policy = withoutCommandLists(policyOf(policies, id));
    const audit = async (batch: T[], under: Policy) => {
      signal?.throwIfAborted();
      const { entries } = await auditor.audit({
        entries: batch.map(({ server }, index) => entryOf(server, String(index))),
        policy: under,
        refresh,
        skipTrees: true,
        local({ alias }, launch) {
          const { server, packages } = batch[Number(alias)] as T;
          return reportedKnowledge(server, packages, launch);
        },
      });
      for (const [index, one] of batch.entries())
        judged.set(one, judgedOf(one, entries[index] as AuditEntry, policy));
    };
    const kinds = groupBy(own, kindOf);
    for (const one of kinds.get('unnamed') ?? []) judged.set(one, judgedOf(one, null, policy));
    for (const one of kinds.get('private') ?? []) await audit([one], withPrivateNames(policy, one.server));
    for (const batch of batchesOf(kinds.get('public') ?? [], BATCH_SIZE)) await audit(batch, policy);
  }
  return all.map((one) => ({ ...one, ...(judged.get(one) as Judged) }));
}
