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
import { type Standing, whyNotAllow, whyNotDeclarePrivate, whyNotSet, whyNotWaive } from './permissions.ts';

export interface LoadPolicyOptions {
  /** In any order. Of two at one level, the first is the higher. */
  layers: PolicyLayer[];
  /** The built-in policy under them all. No file lowers a result that it raises. */
  base?: string | undefined;
  /** Whether the project's file may loosen at all. */
  projectTrusted: boolean;
}

const LEVELS: Level[] = ['system', 'user', 'project'];

interface Refusal {
  origin: Origin;
  why: string;
}

/** Adds what a layer may do to `rules`, and returns the rest. */
function applyLayer(rules: PolicyRules, standing: Standing, named: boolean): Refusal[] {
  const { layer, floors } = standing;
  const refusals: Refusal[] = [];
  const permitted = <T extends { origin: Origin }>(asked: T[], whyNot: (rule: T) => string | null) =>
    asked.filter((rule) => {
      const why = whyNot(rule);
      if (why !== null) refusals.push({ origin: rule.origin, why });
      return why === null;
    });
  for (const { code, result } of permitted(layer.results, (rule) => whyNotSet(rule, standing))) {
    rules.results[code] = result;
  }
  const declared = permitted(layer.private, () => whyNotDeclarePrivate(standing));
  // Under `allow_only` the list also tightens, which needs no permission and so no notice.
  const isAllowlist = layer.deny.some(({ except }) => except) && whyNotAllow(standing) !== null;
  const allowed = isAllowlist ? [] : permitted(layer.allow, () => whyNotAllow(standing));
  rules.deny.push(...layer.deny);
  // Whoever names a file means its names to stay private, even where it may not allow them.
  rules.private.push(...(named ? layer.private : declared));
  rules.allow.push(...[...allowed, ...declared].map((rule) => ({ ...rule, floors })));
  rules.waivers.push(...permitted(layer.waivers, (waiver) => whyNotWaive(waiver, standing)));
  return refusals;
}

/** One notice for each cause, naming all of its lines. */
function noticesOf(path: string, refusals: Refusal[]): PolicyNotice[] {
  return [...new Set(refusals.map(({ why }) => why))].map((cause) => {
    const refused = refusals.filter(({ why }) => why === cause);
    const lines = [...new Set(refused.map(({ origin }) => origin.line))].sort((a, b) => a - b);
    const what = lines.length === 1 ? `line ${lines[0]} is` : `lines ${lines.join(', ')} are`;
    return { code: 'policy_setting_ignored', message: `${path}: ${what} ignored, since ${cause}.` };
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
  const rules: PolicyRules = {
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
  const levels = new Set(files.map(({ layer }) => layer.level));
  return sealPolicy(`file:${[...levels].join('+')}`, rules, ignored);
}
