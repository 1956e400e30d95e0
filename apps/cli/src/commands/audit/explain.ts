import { CensusError, isReasonCode, printableJson, REASONS, type ReasonCode } from '@census/core';
import type { RuleInfo } from '@census/core/scan';
import { builtinPolicy } from '@census/policy';
import { RULES, verdictOf } from '@census/scan';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';

const CODES = Object.keys(REASONS) as ReasonCode[];

function describe(code: ReasonCode) {
  const { result, meaning, advice } = REASONS[code];
  return {
    code,
    meaning,
    advice,
    baseline: result,
    strict: builtinPolicy('builtin:strict').results[code] ?? result,
  };
}

function list({ style }: Context): string {
  const width = Math.max(...CODES.map((code) => code.length));
  const line = (code: ReasonCode) =>
    `${style.bold(code.padEnd(width))}  ${REASONS[code].result.padEnd(7)}  ${REASONS[code].meaning}`;
  const ruleLine = ({ id, tier, title }: RuleInfo) =>
    `${style.bold(id.padEnd(width))}  ${tier.padEnd(7)}  ${title}`;
  return [...CODES.map(line), '', 'Scan rules:', ...RULES.map(ruleLine)].join('\n');
}

function one({ style }: Context, code: ReasonCode): string {
  const { meaning, advice, baseline, strict } = describe(code);
  return [
    style.bold(code),
    meaning,
    '',
    `Result: ${baseline} in builtin:baseline, ${strict} in builtin:strict`,
    `What to do: ${advice}`,
  ].join('\n');
}

function oneRule({ style }: Context, rule: RuleInfo): string {
  return [
    style.bold(rule.id),
    `${rule.title}. ${rule.why}`,
    '',
    `Tier: at most ${rule.tier}, which makes a scan ${verdictOf([rule], true)}`,
    `What to do: ${rule.remedy}`,
  ].join('\n');
}

function unknownCode(code: string): CensusError {
  const words = code
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word.length > 3);
  const near = [...CODES, ...RULES.map(({ id }) => id)].filter((known) =>
    words.some((word) => known.includes(word)),
  );
  const hint =
    near.length > 0 ? `Did you mean ${near.slice(0, 4).join(', ')}?` : '`census explain` lists them.';
  return new CensusError('unknown_code', `No reason code or scan rule is named "${code}". ${hint}`);
}

export async function explain(context: Context, code: string | undefined, format: Format): Promise<void> {
  if (code === undefined)
    return context.print(format === 'json' ? printableJson(CODES.map(describe)) : list(context));
  const rule = RULES.find(({ id }) => id === code);
  if (rule) return context.print(format === 'json' ? printableJson(rule) : oneRule(context, rule));
  if (!isReasonCode(code)) throw unknownCode(code);
  context.print(format === 'json' ? printableJson(describe(code)) : one(context, code));
}
