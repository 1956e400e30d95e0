import {
  builtinPolicy,
  type Level,
  type Origin,
  type Policy,
  type PolicyNotice,
  type PolicyRules,
  sealPolicy,
} from '../policy.ts';
import { type PolicyLayer, readLayer } from './layer.ts';
import {
  type Standing,
  whyNotAge,
  whyNotAllow,
  whyNotDeclarePrivate,
  whyNotSet,
  whyNotWaive,
} from './permissions.ts';

export interface LoadPolicyOptions {
  /** In any order. Of two at one level, the first is the higher. */
  layers: PolicyLayer[];
  /** The built-in policy under them all. No file lowers a result that it raises. */
  base?: string | undefined;
  /** Whether the project's file may loosen at all. */
  projectTrusted: boolean;
}

const LEVELS: Level[] = ['system', 'server', 'user', 'project'];

interface Refusal {
  origin: Origin;
  why: string;
  /** The line still keeps its names private. */
  partly?: boolean;
}

type Combined = PolicyRules & Pick<Policy, 'sendInventory'> & Required<Pick<Policy, 'resultOrigins'>>;

/** Adds what a layer may do to `rules`, and returns the rest. */
function applyLayer(rules: Combined, standing: Standing, named: boolean): Refusal[] {
  const { layer, floors } = standing;
  const refusals: Refusal[] = [];
  const permitted = <T extends { origin: Origin }>(
    asked: T[],
    whyNot: (rule: T) => string | null,
    partly = false,
  ) =>
    asked.filter((rule) => {
      const why = whyNot(rule);
      if (why !== null) refusals.push({ origin: rule.origin, why, partly });
      return why === null;
    });
  for (const { code, result, origin } of permitted(layer.results, (rule) => whyNotSet(rule, standing))) {
    if (rules.results[code] !== result) rules.resultOrigins[code] = origin;
    rules.results[code] = result;
  }
  // Only a file that came with a project, or a policy that a caller chose, can lose the privacy of its names.
  const staysPrivate = (named || layer.level !== 'project') && !layer.tightensOnly;
  const declared = permitted(layer.private, () => whyNotDeclarePrivate(standing), staysPrivate);
  const overruled = staysPrivate ? layer.private.filter((rule) => !declared.includes(rule)) : [];
  for (const { days } of permitted(layer.releaseAge, (rule) =>
    whyNotAge(rule, rules.minimumReleaseAge, standing),
  )) {
    rules.minimumReleaseAge = days;
  }
  // Under `allow_only` the list also tightens, which needs no permission and so no notice.
  const isAllowlist = layer.deny.some(({ except }) => except) && whyNotAllow(standing) !== null;
  const allowed = isAllowlist ? [] : permitted(layer.allow, () => whyNotAllow(standing));
  rules.deny.push(...layer.deny);
  rules.private.push(...declared, ...overruled.map((rule) => ({ ...rule, overruled: true as const })));
  rules.allow.push(...[...allowed, ...declared].map((rule) => ({ ...rule, floors })));
  rules.waivers.push(...permitted(layer.waivers, (waiver) => whyNotWaive(waiver, standing)));
  const sending = layer.sendInventory ? [{ origin: layer.sendInventory }] : [];
  const whyNotSend = () => (layer.level === 'system' ? null : 'only a system policy can turn reports on');
  if (permitted(sending, whyNotSend).length > 0) rules.sendInventory = true;
  return refusals;
}

/** One notice for each cause, naming all of its lines. */
function noticesOf(path: string, refusals: Refusal[]): PolicyNotice[] {
  return [...new Set(refusals.map(({ why }) => why))].map((cause) => {
    const refused = refusals.filter(({ why }) => why === cause);
    const lines = [...new Set(refused.map(({ origin }) => origin.line))].sort((a, b) => a - b);
    const what = lines.length === 1 ? `line ${lines[0]} is` : `lines ${lines.join(', ')} are`;
    const kept = refused.some(({ partly }) => partly)
      ? ' Its private names still reach no public source.'
      : '';
    return { code: 'policy_setting_ignored', message: `${path}: ${what} ignored, since ${cause}.${kept}` };
  });
}

/**
 * Combines policy files. What a layer may not loosen is left out and listed in `ignored`.
 * A faulty file throws `invalid_policy`, with its position and `details.path`.
 *
 * @example
 * const layers = [{ level: 'user', path: 'census.toml', text: 'deny = ["npm:notes-mcp"]' }];
 * const policy = loadPolicy({ layers, projectTrusted: false });
 */
export function loadPolicy({ layers, base, projectTrusted }: LoadPolicyOptions): Policy {
  const builtin = builtinPolicy(base);
  if (layers.length === 0) return builtin;
  const files = layers
    .toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
    .map((file) => ({ path: file.path, named: file.named === true, layer: readLayer(file) }));
  const rules: Combined = {
    resultOrigins: {},
    results: { ...builtin.results },
    deny: [],
    allow: [],
    private: [],
    waivers: [],
  };
  const ignored = files.flatMap(({ path, named, layer }, index) => {
    const above = files.slice(0, index).map((file) => file.layer);
    return noticesOf(
      path,
      applyLayer(rules, { layer, above, floors: { ...rules.results }, projectTrusted }, named),
    );
  });
  const served = files.filter(({ layer }) => layer.level === 'server').map(({ path }) => path);
  const levels = new Set(files.map(({ layer }) => layer.level).filter((level) => level !== 'server'));
  const names = [...served, ...(levels.size > 0 ? [`file:${[...levels].join('+')}`] : [])];
  return sealPolicy(names.join('+'), rules, ignored);
}
