import { CensusError, type DeliveredPolicy, type PolicyList, REASONS } from '@census/core';
import { type ApiKey, requireRole } from '@census/meter';
import { BUILTIN_POLICY_IDS, builtinPolicy, type Policy } from '@census/policy';
import { loadPolicy } from '@census/policy/file';
import { layersOf } from './layers.ts';

export interface OfferedPolicy {
  policy: Policy;
  /** A built-in policy has none. */
  text?: string;
}

/** The policies of a server. Each method throws `unknown_policy`. */
export interface Policies {
  /** What decides for this key. Without an id, its own policy or the default. A bound key's choice only tightens. */
  get(id?: string | null, key?: Pick<ApiKey, 'policy'> | null): Policy;
  /** The text for a machine to apply. Here every choice only tightens. Throws `forbidden` for a visitor. */
  deliver(id: string | null | undefined, key: ApiKey): DeliveredPolicy;
  list(): PolicyList;
}

/** Reads the text of a policy. Throws `invalid_policy`. */
export function offerPolicy(id: string, text: string): OfferedPolicy {
  return {
    policy: loadPolicy({ layers: [{ level: 'server', path: id, text }], projectTrusted: false }),
    text,
  };
}

/** Patterns and waivers may name internal servers, so they are not shown. */
function describe({ policy: { id, digest, results } }: OfferedPolicy) {
  const usual = Object.entries(REASONS).map(([code, { result }]) => [code, result]);
  return { id, digest, results: { ...Object.fromEntries(usual), ...results } };
}

function stack(parts: OfferedPolicy[]): { policy: Policy; delivered: DeliveredPolicy } {
  const ids = parts.map(({ policy }) => policy.id);
  const base = ids.includes('builtin:strict') ? 'builtin:strict' : 'builtin:baseline';
  const layers = parts.flatMap(({ policy, text }, index) =>
    text === undefined ? [] : { id: policy.id, text, tightens_only: index > 0 },
  );
  const policy = {
    ...loadPolicy({ layers: layersOf({ layers }), base, projectTrusted: false }),
    id: ids.join('+'),
  };
  return { policy, delivered: { ok: true, id: policy.id, digest: policy.digest, base, layers } };
}

export function createPolicies(standard: OfferedPolicy, others: OfferedPolicy[] = []): Policies {
  const builtins = BUILTIN_POLICY_IDS.map((id): OfferedPolicy => ({ policy: builtinPolicy(id) }));
  const byId = new Map([...builtins, ...others, standard].map((offered) => [offered.policy.id, offered]));
  const stacks = new Map<string, ReturnType<typeof stack>>();

  function find(id: string, problem = 'No such policy.'): OfferedPolicy {
    const offered = byId.get(id);
    if (offered) return offered;
    const policies = [...byId.keys()];
    throw new CensusError('unknown_policy', `${problem} On offer: ${policies.join(', ')}.`, {
      details: { policies },
    });
  }

  function onTopOf(ownId: string, chosenId: string) {
    const own = find(ownId, `This key is bound to the policy ${ownId}, which the server does not have.`);
    const name = `${ownId}+${chosenId}`;
    const stacked = stacks.get(name) ?? stack([...new Set([own, find(chosenId)])]);
    stacks.set(name, stacked);
    return stacked;
  }

  return {
    get: (id, key) =>
      (key?.policy ? onTopOf(key.policy, id ?? key.policy) : find(id ?? standard.policy.id)).policy,
    deliver(id, key) {
      requireRole(key, 'member');
      const ownId = key.policy ?? standard.policy.id;
      return onTopOf(ownId, id ?? ownId).delivered;
    },
    list: () => ({ ok: true, default: standard.policy.id, policies: [...byId.values()].map(describe) }),
  };
}
