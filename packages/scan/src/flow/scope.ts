import type { Thing } from './thing.ts';

/** Deeper scopes share their parent's names, so that looking one up takes bounded time. */
const MAX_DEPTH = 48;

export class Scope {
  readonly names = new Map<string, Thing>();
  /** Where the text of its module starts, among those that are followed together. */
  readonly base: number;
  readonly #parent: Scope | undefined;
  readonly #depth: number;

  constructor(parent?: Scope, base = parent?.base ?? 0) {
    this.base = base;
    this.#parent = parent;
    this.#depth = parent ? parent.#depth + 1 : 0;
  }

  child(): Scope {
    return this.#depth < MAX_DEPTH ? new Scope(this) : this;
  }

  get(name: string): Thing | undefined {
    return this.names.get(name) ?? this.#parent?.get(name);
  }

  declare(name: string, value: Thing): void {
    this.names.set(name, value);
  }

  assign(name: string, value: Thing): void {
    if (this.names.has(name) || !this.#parent) this.names.set(name, value);
    else this.#parent.assign(name, value);
  }
}
