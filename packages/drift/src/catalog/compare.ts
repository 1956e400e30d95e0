import { sha256 } from '@census/core';
import type {
  DriftFinding,
  DriftRequestOptions,
  DriftResult,
  DriftRuleset,
  SchemaRelation,
  Tool,
} from '@census/core/drift';
import { driftRequest } from '@census/core/drift';
import { Budget } from '../budget.ts';
import { STEPS_PER_COMPARISON } from '../compare-schemas.ts';
import type { NormalTool } from '../digest/normal-form.ts';
import { readRequest } from '../input/request.ts';
import { jsonEqual, pointer } from '../json.ts';
import { CATEGORIES } from './categories.ts';
import { type Change, relationOf } from './change.ts';
import { resultOf } from './result.ts';
import { type Ruleset, rulesetNamed } from './rulesets.ts';
import { finish, SnapshotReader, type Steps, snapshotHash } from './snapshot.ts';
import { addedToolChanges, toolChanges } from './tool-changes.ts';

/** Shared by all schemas of a catalog. Once it is spent, each further schema gets only the reserve. */
const STEPS_PER_CATALOG = 4_000_000;
const STEPS_PER_NODE = 100;
const RESERVE_STEPS = 1500;

export interface CompareRequestOptions {
  /** Default: `census-1`. */
  ruleset?: DriftRuleset;
  /** For catalogs listed over different protocol versions, of which the newer has no `execution`. */
  ignoreExecution?: boolean;
}

export type CompareCatalogsOptions = CompareRequestOptions & DriftRequestOptions;

/**
 * The verdict on a change from one complete tool catalog to another. A malformed catalog throws a
 * `CensusError` whose `details.path` points at the fault.
 */
export function compareCatalogs(
  baseline: readonly Tool[],
  current: readonly Tool[],
  options: CompareCatalogsOptions = {},
): DriftResult {
  return finish(compareRequest(driftRequest(baseline, current, options), options));
}

/** The same for an `mcp-drift/1` request body. It yields between tools, so that a server can do other work. */
export function* compareRequest(body: unknown, options: CompareRequestOptions = {}): Steps<DriftResult> {
  const ruleset = rulesetNamed(options.ruleset);
  const reader = new SnapshotReader(ruleset, options.ignoreExecution);
  const { serverId, trust, baseline, current } = yield* readRequest(body, ruleset, reader);
  const comparison = new Comparison(ruleset, STEPS_PER_CATALOG + STEPS_PER_NODE * reader.nodes);
  const tools = {
    baseline_tools: baseline.size,
    current_tools: current.size,
    added: 0,
    removed: 0,
    changed: 0,
  };
  // By name, so that the order of the tools cannot change which of them the shared steps go to.
  for (const name of [...new Set([...baseline.keys(), ...current.keys()])].sort()) {
    const [before, after] = [baseline.get(name), current.get(name)];
    if (!after) {
      tools.removed++;
      comparison.report(name, [{ category: 'TOOL_REMOVED', path: '' }]);
    } else if (!before) {
      tools.added++;
      comparison.report(name, addedToolChanges(after.normal, comparison.hash));
    } else if (before.snapshot !== after.snapshot) {
      tools.changed++;
      yield* comparison.compare(before.normal, after.normal);
    }
  }
  const hashes = {
    baseline_snapshot: snapshotHash(baseline, 'snapshot'),
    current_snapshot: snapshotHash(current, 'snapshot'),
    baseline_contract: snapshotHash(baseline, 'contract'),
    current_contract: snapshotHash(current, 'contract'),
  };
  const { findings, relations } = comparison;
  return resultOf({ ruleset, serverId, trust, hashes, tools, nodes: reader.nodes, findings, relations });
}

class Comparison {
  readonly findings: DriftFinding[] = [];
  readonly relations: SchemaRelation[] = [];
  readonly #ruleset: Ruleset;
  readonly #paid = new Set<string>();
  #steps: number;

  constructor(ruleset: Ruleset, steps: number) {
    this.#steps = steps;
    this.#ruleset = ruleset;
  }

  readonly hash = (value: unknown): string => sha256(this.#ruleset.canonical(value));

  *compare(before: NormalTool, after: NormalTool): Steps<void> {
    this.report(after.name, toolChanges(before, after, this.hash));
    for (const field of ['inputSchema', 'outputSchema'] as const) {
      if (jsonEqual(before[field], after[field])) continue;
      const budget = new Budget(
        Math.min(STEPS_PER_COMPARISON, Math.max(this.#steps, RESERVE_STEPS)),
        this.#paid,
      );
      const changes = this.#ruleset.schemaChanges({
        field,
        before: before[field],
        after: after[field],
        budget,
        hash: this.hash,
      });
      this.#steps -= Math.min(budget.used, STEPS_PER_COMPARISON);
      this.relations.push(relationOf(field, changes));
      this.report(after.name, changes);
      yield;
    }
  }

  report(tool: string, changes: Change[]): void {
    for (const { category, path, detail, parameter, ...evidence } of changes) {
      const [severity, relation, reason] = CATEGORIES[category];
      const finding = {
        category,
        severity,
        tool,
        path: pointer('/tools', tool) + path,
        relation,
        reason: detail ? `${reason} ${detail}` : reason,
        ...evidence,
      };
      // The parameter follows from the path, so the id does without it.
      this.findings.push({ id: this.hash(finding), ...finding, ...(parameter && { parameter }) });
    }
  }
}
