import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';

const NOT_THE_PROJECT = new Set(['.git', '.hg', '.svn', 'node_modules', '.venv', 'venv']);
const SKILL_FOLDER = /[/\\]\.(?:agents|claude|cursor)[/\\]skills[/\\][^/\\]+$/;

function itemsOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A client that runs as this user cannot open it either.
    return [];
  }
}

/** The folders below `root` that hold one of `names`. The nearest come first, so the limit cuts the deepest. */
export function foldersHolding(
  root: string,
  names: Set<string>,
  limit: number,
): { folders: string[]; complete: boolean } {
  const folders: string[] = [];
  const queue = [root];
  for (const [index, folder] of queue.entries()) {
    if (index >= limit) return { folders, complete: false };
    const items = itemsOf(folder);
    if (folder !== root && items.some(({ name }) => names.has(name))) folders.push(folder);
    // A skill is found as a whole, so what lies deeper in it needs no search.
    if (
      folder !== root &&
      SKILL_FOLDER.test(folder) &&
      items.some((item) => item.name === 'SKILL.md' && item.isFile())
    )
      continue;
    for (const item of items) {
      if (item.isDirectory() && !NOT_THE_PROJECT.has(item.name)) queue.push(join(folder, item.name));
    }
  }
  return { folders, complete: true };
}
