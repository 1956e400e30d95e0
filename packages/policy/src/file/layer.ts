import { type ReasonCode, type ReasonResult, scopePattern } from '@census/core';
import { builtinPolicy, type DenyRule, type Level, type Origin, type Rule, type Waiver } from '../policy.ts';
import { normalPattern } from './pattern-syntax.ts';
import type { PolicyFile } from './schema.ts';
import { type KeyPath, readToml } from './toml.ts';
import { validate } from './validate.ts';

export interface PolicyLayer {
  /** The user named this file, so its private names stay private even if the project is not trusted. */
  named?: boolean | undefined;
  /** Nothing in it may loosen the layers above, whatever they permit. */
  tightensOnly?: boolean | undefined;
  level: Level;
  /** For messages only. */
  path: string;
  text: string | Uint8Array;
}

export interface ResultRule {
  code: ReasonCode;
  result: ReasonResult;
  origin: Origin;
}

export interface ReleaseAgeRule {
  days: number;
  origin: Origin;
}

/** What one file asks for, whether or not it may. */
export interface Layer {
  level: Level;
  results: ResultRule[];
  deny: DenyRule[];
  allow: Rule[];
  private: Rule[];
  waivers: Waiver[];
  permitsWaivers: boolean | undefined;
  tightensOnly: boolean;
  /** Where it says `send_inventory = true`. */
  sendInventory: Origin | undefined;
  releaseAge: ReleaseAgeRule[];
}

type OriginOf = (...path: KeyPath) => Origin;

function resultRules(file: PolicyFile, originOf: OriginOf): ResultRule[] {
  return Object.entries({ ...builtinPolicy(file.extends).results, ...file.results }).flatMap(
    ([code, result]) =>
      result ? [{ code: code as ReasonCode, result, origin: originOf('results', code) }] : [],
  );
}

const daysOf = (age: number | string): number =>
  typeof age === 'number' ? age : Number.parseInt(age, 10) / (age.includes('h') ? 24 : 1);

export function readLayer({ level, path, text, tightensOnly = false }: PolicyLayer): Layer {
  const document = readToml(path, text);
  const file = validate(path, document);
  const originOf: OriginOf = (...keys) => ({ level, path, line: document.positionOf(keys).line });
  const rules = (key: 'allow' | 'deny' | 'private_scopes' | 'internal_hosts', toPattern = normalPattern) =>
    (file[key] ?? []).map(
      (item, index): Rule => ({ pattern: toPattern(item), origin: originOf(key, index) }),
    );
  const age = file.minimum_release_age;
  const allow = rules('allow');
  const declared = [
    ...rules('private_scopes', scopePattern),
    ...rules('internal_hosts', (host) => normalPattern(`host:${host}`)),
  ];
  const except = [...allow, ...declared].map(({ pattern }) => pattern).sort();
  const allowOnly = file.allow_only ? [{ pattern: '*', except, origin: originOf('allow_only') }] : [];
  return {
    level,
    results: resultRules(file, originOf),
    deny: [...rules('deny'), ...allowOnly],
    allow,
    private: declared,
    waivers: (file.waivers ?? []).map(({ match, advisory, approved_by, ticket, ...waiver }, index) => ({
      ...waiver,
      ...(advisory !== undefined && { advisory }),
      ...(approved_by && { approved_by }),
      ...(ticket && { ticket }),
      pattern: normalPattern(match),
      origin: originOf('waivers', index),
    })),
    permitsWaivers: file.permit_waivers,
    tightensOnly,
    sendInventory: file.send_inventory ? originOf('send_inventory') : undefined,
    releaseAge: age === undefined ? [] : [{ days: daysOf(age), origin: originOf('minimum_release_age') }],
  };
}
