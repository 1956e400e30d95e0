import { canonicalJson } from '@census/core';
import type { Budget } from '../budget.ts';
import { childrenOf } from '../prover/declared.ts';
import { inPlace, type SchemaNode } from '../schema/node.ts';

/** Pointers to where each parameter is declared: added ones in the new schema, removed ones in the old. */
export interface ParameterChanges {
  added: Set<string>;
  removed: Set<string>;
}

/** Walks both schemas along the arguments that they describe, through references and unions. */
export function parameterChanges(before: SchemaNode, after: SchemaNode, budget: Budget): ParameterChanges {
  const changes: ParameterChanges = { added: new Set(), removed: new Set() };
  const seen = new Set<string>();
  const queue: [SchemaNode[], SchemaNode[]][] = [[[before], [after]]];
  for (const pair of queue) {
    const key = JSON.stringify(pair.map((nodes) => nodes.map(({ path }) => path)));
    budget.spend(1 + key.length / 64);
    if (seen.has(key)) continue;
    seen.add(key);
    const described = pair.map((nodes) => describing(nodes, budget)) as [SchemaNode[], SchemaNode[]];
    const [old, current] = [childrenOf(described[0]), childrenOf(described[1])];
    compareVariants(...described, changes);
    for (const [name, nodes] of old.named) {
      const successors = current.named.get(name);
      if (successors) queue.push([nodes, successors]);
      else changes.removed.add(firstPath(nodes));
    }
    for (const [name, nodes] of current.named) if (!old.named.has(name)) changes.added.add(firstPath(nodes));
    for (const part of ['items', 'others'] as const) {
      if (old[part].length + current[part].length > 0) queue.push([old[part], current[part]]);
    }
  }
  return changes;
}

/** A name may come to, or go from, one variant of a union while another variant keeps it. */
function compareVariants(
  before: SchemaNode[],
  after: SchemaNode[],
  { added, removed }: ParameterChanges,
): void {
  const successors = variantsOf(after);
  for (const [tag, old] of variantsOf(before)) {
    const current = successors.get(tag);
    if (!old || !current) continue;
    for (const [name, { path }] of old) if (!current.has(name)) removed.add(path);
    for (const [name, { path }] of current) if (!old.has(name)) added.add(path);
  }
}

/** The properties of each schema that its constants single out. */
function variantsOf(nodes: SchemaNode[]): Map<string, Map<string, SchemaNode> | undefined> {
  const variants = new Map<string, Map<string, SchemaNode> | undefined>();
  for (const { maps, lists } of nodes) {
    const constants = [...(maps.properties ?? [])].flatMap(([name, { checks }]) => {
      const constant = checks.enum?.length === 1 ? checks.enum[0] : checks.const;
      return constant === undefined ? [] : canonicalJson([name, constant]);
    });
    const tag = constants.sort().join();
    // With `allOf`, some of the variant's properties may stand elsewhere.
    if (tag) variants.set(tag, variants.has(tag) || lists.allOf ? undefined : maps.properties);
  }
  return variants;
}

function firstPath(nodes: SchemaNode[]): string {
  return nodes[0]?.path ?? '';
}

/** The nodes and all that describe the same value with them. */
function describing(roots: SchemaNode[], budget: Budget): SchemaNode[] {
  const nodes = new Set(roots);
  for (const node of nodes) {
    budget.spend(1 + (node.maps.properties?.size ?? 0) / 4);
    for (const child of inPlace(node))
      if (child !== node.single.not && child !== node.single.if) nodes.add(child);
  }
  return [...nodes];
}
