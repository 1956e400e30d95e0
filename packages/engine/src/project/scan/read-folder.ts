import { type Dirent, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isCensusError } from '@census/core';
import { Budget, type Entry, LIMITS } from '@census/scan/packages';
import { isOwnFile, type Layout, layoutOf, mentionedPaths } from './history.ts';
import { causeOf } from './read-input.ts';

const DEPENDENCIES = ['node_modules', '.venv', 'venv'];

/** A version control folder that the walk is in. */
interface History {
  layout: Layout;
  name: string;
  path: string;
}

/** Everything below a folder, within the limits of a package. Links are listed, never followed. */
export function readFolder(root: string): Entry[] {
  const entries: Entry[] = [];
  const budget = new Budget(LIMITS);
  const leftOut: { path: string; item: Dirent; mention: string }[] = [];

  function entryOf(path: string, item: Dirent): Entry {
    const file = join(root, path);
    if (item.isSymbolicLink()) return { type: 'link', path, target: readlinkSync(file) };
    if (!item.isFile()) return { type: 'other', path, cause: 'It is a device, a pipe or a socket.' };
    const { size } = statSync(file);
    if (size > LIMITS.fileBytes) return { type: 'file', path, bytes: undefined };
    budget.addBytes(size);
    return { type: 'file', path, bytes: readFileSync(file) };
  }

  function visitFolder(path: string, name: string, history?: History): void {
    const layout = history ? undefined : layoutOf(join(root, path), name);
    const within = layout ? { layout, name, path } : history;
    const items = readdirSync(join(root, path), { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    );
    for (const inner of items) visit(path ? `${path}/${inner.name}` : inner.name, inner, within);
  }

  function visit(path: string, item?: Dirent, history?: History): void {
    try {
      if (item && !item.isDirectory()) {
        const inner = history ? path.slice(history.path.length + 1) : path;
        if (history && isOwnFile(history.layout, inner, join(root, path), item)) {
          leftOut.push({ path, item, mention: `${history.name}/${inner}` });
          return;
        }
        budget.addEntry();
        entries.push(entryOf(path, item));
      } else if (history) visitFolder(path, '', history);
      else {
        if (item) budget.addEntry();
        if (!DEPENDENCIES.includes(item?.name ?? '')) visitFolder(path, item?.name ?? '');
        else
          entries.push({
            type: 'other',
            path,
            cause: 'Installed dependencies are read only when their folder is named.',
          });
      }
    } catch (error) {
      if (isCensusError(error)) throw error;
      entries.push({ type: 'other', path, cause: causeOf(error) });
    }
  }

  try {
    visit('');
    // A script can hide under a name that git uses, but something must name it for it to run.
    const mentioned = leftOut.length > 0 ? mentionedPaths(entries) : undefined;
    for (const { path, item, mention } of leftOut) if (mentioned?.has(mention)) visit(path, item);
  } catch (error) {
    entries.push({ type: 'other', path: '', cause: `${causeOf(error)} The rest was not read.` });
  }
  return entries;
}
