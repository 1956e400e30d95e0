import { digestOf } from '@census/core';
import type { RuleInfo } from '@census/core/scan';
import { version } from '../package.json';
import { sources } from './generated/ruleset.json';
import { ALL_RULES } from './rules/index.ts';

/** The rule catalogue. */
export const RULES: readonly RuleInfo[] = ALL_RULES.map(({ id, tier, category, title, why, remedy }) => ({
  id,
  tier,
  category,
  title,
  why,
  remedy,
}));

let digest: string | undefined;

/** Changes with any rule, reader or weight, and with every release of this package, so it can key a cache of results. */
export function rulesetDigest(): string {
  digest ??= digestOf({ version, sources });
  return digest;
}
