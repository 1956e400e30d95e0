import type { Machine } from './machine.ts';
import { record, type Thing } from './thing.ts';

/** What `export` statements assign to. No program can write this name. */
export const EXPORTS = '*exports';
export const EXPORT_ALL = '__exportStar';

const WRAPS_MODULE = /^(?:__import(?:Default|Star)|__toESM|_interopRequire(?:Default|Wildcard))$/;

/** A module as `import` sees it: without a default export, it is its own. */
export function asNamespace(exports: Thing): Thing {
  if (exports.ref) return exports;
  if (!exports.fields) return record(new Map([['default', exports]]));
  if (!exports.fields.has('default')) exports.fields.set('default', exports);
  return exports;
}

/** The helpers that compilers write for `import` and `export *`, known by their names. */
export function interop(machine: Machine, name: string, [module, target]: Thing[]): Thing | undefined {
  if (!module || name[0] !== '_') return undefined;
  if (WRAPS_MODULE.test(name)) return asNamespace(module);
  if (name === EXPORT_ALL && module.fields && target?.fields && machine.affords(module.fields.size)) {
    for (const [key, field] of module.fields) if (key !== 'default') target.fields.set(key, field);
  }
  return undefined;
}
