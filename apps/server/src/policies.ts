import { CensusError, messageOf } from '@census/core';
import { createPolicies, type OfferedPolicy, type Policies } from '@census/engine/policies';
import { builtinPolicy } from '@census/policy';
import type { Logger } from 'pino';
import { blame, policiesIn, readPolicy, stampOf } from './policy-files.ts';
import type { Settings } from './settings/settings.ts';

/** Under load, most requests are spared the look at the files. */
const LOOK_EVERY_MS = 20;

/**
 * The built-in policies and the operator's. A faulty file stops the start. After that, a file is read again
 * when it changes, and a faulty one leaves its last good version in force.
 */
export function loadPolicies(
  { policyFile = 'builtin:baseline', policyFolder }: Pick<Settings, 'policyFile' | 'policyFolder'>,
  log?: Logger,
): Policies {
  const files = new Map<string, { stamp: string; offered: OfferedPolicy | undefined }>();
  const complaints = new Set<string>();
  let current: Policies | undefined;
  let paths: string[] = [];
  let readStamps = '';
  let lookedAt = performance.now();

  function tolerate<T>(read: () => T, fallback: T): T {
    try {
      return read();
    } catch (error) {
      if (!current) throw error;
      const complaint = `${messageOf(error)} The policy from before stays in force.`;
      if (!complaints.has(complaint)) log?.error({ error: 'invalid_policy' }, complaint);
      complaints.add(complaint);
      return fallback;
    }
  }

  function read(setting: string, path: string): OfferedPolicy[] {
    const [stamp, held] = [stampOf(path), files.get(path)];
    const offered =
      held?.stamp === stamp
        ? held.offered
        : tolerate(() => readPolicy(setting, path, held?.offered), held?.offered);
    if (current && offered && offered !== held?.offered)
      log?.info({ policy: offered.policy.id, digest: offered.policy.digest }, 'policy read');
    files.set(path, { stamp, offered });
    return offered ? [offered] : [];
  }

  function readAll(): Policies {
    const standard = policyFile.startsWith('builtin:')
      ? { policy: blame('CENSUS_POLICY', policyFile, () => builtinPolicy(policyFile)) }
      : (read('CENSUS_POLICY', policyFile)[0] as OfferedPolicy);
    const others = paths.flatMap((path) => read('CENSUS_POLICY_DIR', path));
    const { id, digest } = standard.policy;
    if (others.some(({ policy }) => policy.id === id && policy.digest !== digest))
      throw new CensusError(
        'invalid_setting',
        `CENSUS_POLICY and CENSUS_POLICY_DIR each have a policy named ${id}.`,
      );
    return createPolicies(standard, others);
  }

  function latest(): Policies {
    if (current && performance.now() - lookedAt < LOOK_EVERY_MS) return current;
    lookedAt = performance.now();
    if (policyFolder !== undefined) paths = tolerate(() => policiesIn(policyFolder), paths);
    const watched = policyFile.startsWith('builtin:') ? paths : [policyFile, ...paths];
    const stamps = watched.map((path) => `${path} ${stampOf(path)}`).join('\n');
    if (current && stamps === readStamps) return current;
    readStamps = stamps;
    complaints.clear();
    current = tolerate(readAll, current as Policies);
    return current;
  }

  latest();
  return {
    get: (id, key) => latest().get(id, key),
    deliver: (id, key) => latest().deliver(id, key),
    list: () => latest().list(),
  };
}

/** The default policy, for code that takes a policy once: each field is that of the moment. */
export function liveDefault(policies: Policies) {
  return new Proxy(policies.get(), { get: (_first, field) => Reflect.get(policies.get(), field) });
}
