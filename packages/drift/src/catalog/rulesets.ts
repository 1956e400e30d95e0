import { canonicalJson } from '@census/core';
import { DRIFT_RULESETS, type DriftRuleset } from '@census/core/drift';
import type { Canonical } from '../digest/normal-form.ts';
import { checkCensusTool } from '../input/census-tool.ts';
import { checkContractTool } from '../input/contract-tool.ts';
import { needOneOf } from '../input/refuse.ts';
import { isObject } from '../json.ts';
import { censusSchemaChanges } from './census-schemas.ts';
import type { Change, SchemaChange } from './change.ts';
import { contractSchemaChanges } from './contract-schemas.ts';

/** All in which the two rulesets differ. */
export interface Ruleset {
  name: DriftRuleset;
  limits: { bytes: number; tools: number; nodes: number; findings: number };
  takesProtocol(version: unknown): boolean;
  /** What `takesProtocol` asks for, in words. */
  protocols: string;
  canonical: Canonical;
  checkTool(tool: unknown, path: string, countNode: (path: string) => void): void;
  schemaChanges(change: SchemaChange): Change[];
}

const RULESETS: Record<DriftRuleset, Ruleset> = {
  'census-1': {
    name: 'census-1',
    limits: { bytes: 16 * 1024 * 1024, tools: 2000, nodes: 200_000, findings: 4096 },
    takesProtocol: (version) =>
      typeof version === 'string' && /^20\d\d-\d\d-\d\d$/.test(version) && version >= '2024-10-07',
    protocols: 'an MCP protocol version, such as 2025-11-25',
    canonical: canonicalJson,
    checkTool: checkCensusTool,
    schemaChanges: censusSchemaChanges,
  },
  '2026-07-20.1': {
    name: '2026-07-20.1',
    limits: { bytes: 524_288, tools: 128, nodes: 8192, findings: 256 },
    takesProtocol: (version) => version === '2025-11-25',
    protocols: '2025-11-25; ruleset census-1 takes the other versions',
    canonical: indexesFirst,
    checkTool: checkContractTool,
    schemaChanges: contractSchemaChanges,
  },
};

export function rulesetNamed(name: string = 'census-1'): Ruleset {
  needOneOf(name, 'ruleset', DRIFT_RULESETS);
  return RULESETS[name as DriftRuleset];
}

/** The limits of a ruleset: bytes of a request, tools per catalog, schema nodes in both, findings returned. */
export function driftLimits(ruleset?: DriftRuleset): Ruleset['limits'] {
  return { ...rulesetNamed(ruleset).limits };
}

const isIndex = (key: string) => /^(0|[1-9]\d{0,9})$/.test(key) && Number(key) < 2 ** 32 - 1;

/** RFC 8785, except that keys which are array indexes come first, in the numeric order that objects keep them in. */
function indexesFirst(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(indexesFirst).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? 'null';
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const ordered = isIndex(keys[0] ?? '')
    ? [...keys.filter(isIndex), ...keys.filter((key) => !isIndex(key)).sort()]
    : keys.sort();
  return `{${ordered.map((key) => `${JSON.stringify(key)}:${indexesFirst(value[key])}`).join(',')}}`;
}
