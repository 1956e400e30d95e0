import type { Evaluator, Imports } from '../flow/evaluator.ts';
import { EXPORTS } from '../flow/exports.ts';
import { Scope } from '../flow/scope.ts';
import { record, type Thing } from '../flow/thing.ts';
import type { Expression } from '../flow/tree.ts';
import { UNKNOWN } from '../flow/value.ts';
import { Locator, MAX_PATH, within } from './locate.ts';

/** A module that is deeper in a chain of imports is followed later, on its own. */
const MAX_DEPTH = 40;

export interface Module {
  path: string;
  program: Expression;
  isPython: boolean;
  /** Where its text starts, if those of all modules stood one after the other. */
  base: number;
}

/** Follows each module once, when it is first imported, and gives importers what it exports. */
export class ModuleImports<Each extends Module> implements Imports {
  readonly #modules: readonly Each[];
  readonly #locator: Locator<Each>;
  readonly #exports = new Map<Each | string, () => Thing>();
  #depth = 0;

  constructor(modules: readonly Each[]) {
    this.#modules = modules;
    this.#locator = new Locator(modules);
  }

  moduleAt(offset: number): Each {
    let [low, high] = [0, this.#modules.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#modules[middle] as Each).base <= offset) low = middle;
      else high = middle - 1;
    }
    return this.#modules[low] as Each;
  }

  load(evaluator: Evaluator, module: Each): Thing | undefined {
    const known = this.#exports.get(module);
    if (known || this.#depth >= MAX_DEPTH) return known?.();
    const scope = new Scope(undefined, module.base);
    // In a cycle, the importer gets what has been exported so far.
    const exported = module.isPython ? pythonNamespace(scope) : nodeExports(scope);
    this.#exports.set(module, exported);
    this.#depth++;
    try {
      evaluator.runModule(module.program, scope);
    } finally {
      this.#depth--;
    }
    return exported();
  }

  javascript(evaluator: Evaluator, from: number, name: string): Thing | undefined {
    const module = /^\.\.?(?:\/|$)/.test(name) && this.#locator.relative(this.moduleAt(from), name);
    return module ? this.load(evaluator, module) : undefined;
  }

  python(evaluator: Evaluator, from: number, name: string, dots: number): Thing | undefined {
    if (name.length > MAX_PATH) return undefined;
    const importer = this.moduleAt(from);
    const parts = name.split('.').filter(Boolean);
    let path = dots > 0 ? this.#locator.above(importer, dots) : this.#rootOf(importer, parts);
    if (path === undefined) return undefined;
    let thing = dots > 0 ? this.#package(evaluator, path) : undefined;
    for (const part of parts) {
      path = within(path, part);
      const fields = thing?.fields;
      // The last name may be a function that the package took from a module of the same name.
      const own = part === parts.at(-1) ? fields?.get(part) : undefined;
      thing = own ?? this.#package(evaluator, path) ?? fields?.get(part);
      if (!thing) return UNKNOWN;
      if (!fields?.has(part)) fields?.set(part, thing);
    }
    return thing;
  }

  /** A bare folder does not hide a library of its name, so it must hold the module that is asked for. */
  #rootOf(importer: Each, [first = '', second]: string[]): string | undefined {
    return this.#locator.roots(importer).find((root) => {
      const found = this.#locator.python(within(root, first));
      if (found !== 'folder') return found !== undefined && found !== importer;
      if (second === undefined) return this.#exports.has(within(root, first));
      return this.#locator.python(within(root, `${first}/${second}`)) !== undefined;
    });
  }

  #package(evaluator: Evaluator, path: string): Thing | undefined {
    const found = this.#locator.python(path);
    if (found !== 'folder') return found && this.load(evaluator, found);
    if (!this.#exports.has(path)) this.#exports.set(path, pythonNamespace(new Scope()));
    return this.#exports.get(path)?.();
  }
}

function pythonNamespace(scope: Scope): () => Thing {
  const namespace = record(scope.names);
  return () => namespace;
}

function nodeExports(scope: Scope): () => Thing {
  const exports = record();
  const module = record(new Map([['exports', exports]]));
  scope.declare('module', module);
  scope.declare('exports', exports);
  scope.declare(EXPORTS, exports);
  return () => module.fields?.get('exports') ?? exports;
}
