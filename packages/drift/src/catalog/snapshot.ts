import type { Tool } from '@census/core/drift';
import { catalogHash } from '../digest/catalog-hash.ts';
import { type NormalTool, normalTool } from '../digest/normal-form.ts';
import { namingTool, need, needList } from '../input/refuse.ts';
import { jsonEqual, own } from '../json.ts';
import type { Ruleset } from './rulesets.ts';

/** Work that can be paused between tools. */
export type Steps<T> = Generator<void, T, void>;

export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export interface Entry {
  sent: unknown;
  normal: NormalTool;
  nodes: number;
  /** Canonical texts, with and without `icons` and `_meta`. */
  snapshot: string;
  contract: string;
}

export type Snapshot = Map<string, Entry>;

/** Checks catalogs and brings them into normal form. The limit on nodes spans all that it reads. */
export class SnapshotReader {
  nodes = 0;
  readonly #ruleset: Ruleset;
  readonly #ignoreExecution: boolean;

  constructor(ruleset: Ruleset, ignoreExecution = false) {
    this.#ruleset = ruleset;
    this.#ignoreExecution = ignoreExecution;
  }

  /** A tool that `earlier` holds unchanged, as most are, is not read again. */
  *read(tools: unknown, path: string, earlier?: Snapshot): Steps<Snapshot> {
    const { limits } = this.#ruleset;
    needList(tools, path, limits.tools);
    const snapshot: Snapshot = new Map();
    for (const [index, tool] of tools.entries()) {
      let entry = earlier?.get(own(tool, 'name') as string);
      if (entry && this.nodes + entry.nodes <= limits.nodes && jsonEqual(entry.sent, tool))
        this.nodes += entry.nodes;
      else entry = namingTool(tool, () => this.#entry(tool, `${path}/${index}`));
      if (snapshot.has(entry.normal.name))
        namingTool(tool, () => need(false, `${path}/${index}/name`, 'is also the name of an earlier tool'));
      snapshot.set(entry.normal.name, entry);
      yield;
    }
    return snapshot;
  }

  #entry(sent: unknown, path: string): Entry {
    const { limits, canonical, checkTool } = this.#ruleset;
    const before = this.nodes;
    checkTool(sent, path, (at) => {
      if (++this.nodes > limits.nodes) need(false, at, `is beyond the limit of ${limits.nodes} schema nodes`);
    });
    const normal = normalTool(
      this.#ignoreExecution ? { ...(sent as Tool), execution: null } : (sent as Tool),
      canonical,
    );
    const fields = Object.keys(normal)
      .filter((key) => normal[key] !== undefined)
      .sort()
      .map((key) => ({ key, text: `${JSON.stringify(key)}:${canonical(normal[key])}` }));
    const textOf = (some: typeof fields) => `{${some.map(({ text }) => text).join(',')}}`;
    const contract = textOf(fields.filter(({ key }) => key !== 'icons' && key !== '_meta'));
    return { sent, normal, nodes: this.nodes - before, snapshot: textOf(fields), contract };
  }
}

export function snapshotHash(snapshot: Snapshot, kind: 'snapshot' | 'contract'): string {
  return catalogHash([...snapshot].map(([name, entry]) => ({ name, text: entry[kind] })));
}
