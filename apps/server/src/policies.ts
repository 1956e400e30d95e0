import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { PolicyList } from '@census/contract/schemas';
import { CensusError, isCensusError, messageOf, REASONS } from '@census/core';
import { BUILTIN_POLICY_IDS, builtinPolicy, type Policy } from '@census/policy';
import { loadPolicy } from '@census/policy/file';
import type { Settings } from './settings/settings.ts';

export interface Policies {
  /** Without an id, the default. Throws `unknown_policy`. */
  get(id?: string | null): Policy;
  list(): PolicyList;
}

/** The built-in policies and the operator's, each of which has its file's name as its id. */
export function loadPolicies({ policyFile, policyFolder }: Settings): Policies {
  const standard = defaultPolicy(policyFile);
  const offered = policyFolder === undefined ? [] : readFolder(policyFolder);
  const all = [...BUILTIN_POLICY_IDS.map((id) => builtinPolicy(id)), ...offered];
  if (all.some(({ id, digest }) => id === standard.id && digest !== standard.digest)) {
    throw new CensusError(
      'invalid_setting',
      `CENSUS_POLICY and CENSUS_POLICY_DIR each have a policy named ${standard.id}.`,
    );
  }
  const byId = new Map([...all, standard].map((policy) => [policy.id, policy]));

  return {
    get(id) {
      const policy = byId.get(id ?? standard.id);
      if (policy) return policy;
      const policies = [...byId.keys()];
      throw new CensusError('unknown_policy', `No such policy. On offer: ${policies.join(', ')}.`, {
        details: { policies },
      });
    },
    list: () => ({ ok: true, default: standard.id, policies: [...byId.values()].map(describe) }),
  };
}

function defaultPolicy(name = 'builtin:baseline'): Policy {
  if (!name.startsWith('builtin:')) return readPolicy('CENSUS_POLICY', name);
  return blame('CENSUS_POLICY', name, () => builtinPolicy(name));
}

/** Patterns and waivers may name internal servers, so they are not shown. */
function describe({ id, digest, results }: Policy) {
  const usual = Object.entries(REASONS).map(([code, { result }]) => [code, result]);
  return { id, digest, results: { ...Object.fromEntries(usual), ...results } };
}

function readFolder(folder: string): Policy[] {
  return blame('CENSUS_POLICY_DIR', folder, () => readdirSync(folder))
    .filter((name) => name.endsWith('.toml'))
    .sort()
    .map((name) => readPolicy('CENSUS_POLICY_DIR', join(folder, name)));
}

function readPolicy(setting: string, path: string): Policy {
  return blame(setting, path, () => {
    const id = basename(path, '.toml');
    if (!/^[\w.-]{1,100}$/.test(id))
      throw new Error('its name may hold only letters, digits, ".", "_" and "-"');
    const layers = [{ level: 'system' as const, path: basename(path), text: readFileSync(path, 'utf8') }];
    return { ...loadPolicy({ layers, projectTrusted: false }), id };
  });
}

function blame<T>(setting: string, path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const line = isCensusError(cause) && cause.line ? `:${cause.line}` : '';
    throw new CensusError('invalid_setting', `${setting}: ${path}${line}: ${messageOf(cause)}`, { cause });
  }
}
