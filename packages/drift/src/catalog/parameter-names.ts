import { attempt, Budget } from '../budget.ts';
import { pointerKeys } from '../json.ts';
import type { Change, SchemaChange } from './change.ts';
import { Outline } from './outline.ts';

const MAX_NAME = 200;
const MAX_STEPS = 100_000;

function nameBelow(name: string, step: string): string {
  const [keyword, key = ''] = pointerKeys(step);
  if (keyword === 'properties') return `${name}${name && '.'}${key}`.slice(0, MAX_NAME);
  if (keyword === 'prefixItems') return `${name}[${key}]`.slice(0, MAX_NAME);
  return keyword === 'items' ? `${name}[]`.slice(0, MAX_NAME) : name;
}

/** For each place in a schema, the nearest parameter that it describes. */
function namesIn(document: unknown): Map<string, string> {
  const outline = new Outline(document);
  const names = new Map<string, string>();
  // A name only helps the reader, so it takes no steps from the proof.
  const budget = new Budget(MAX_STEPS);
  const queue = [{ name: '', starts: [outline.root] }];
  attempt(() => {
    for (const { name, starts } of queue) {
      const fresh = starts.filter(({ path }) => !names.has(path));
      const { schemas, parts } = outline.levelOf(fresh);
      budget.spend(1 + schemas.length + parts.size);
      for (const { path } of [...fresh, ...schemas]) if (!names.has(path)) names.set(path, name);
      for (const [step, inner] of parts) queue.push({ name: nameBelow(name, step), starts: inner });
    }
  });
  return names;
}

/** Says which parameter each change concerns, also where its path leads into `$defs`. */
export function withParameters(changes: Change[], { field, before, after }: SchemaChange): Change[] {
  if (changes.every(({ path }) => path === `/${field}`)) return changes;
  const [old, current] = [namesIn(before), namesIn(after)];
  return changes.map((change) => {
    let path = change.path.slice(`/${field}`.length);
    while (path && !current.has(path) && !old.has(path)) path = path.slice(0, path.lastIndexOf('/'));
    const parameter = current.get(path) ?? old.get(path);
    return parameter ? { ...change, parameter } : change;
  });
}
