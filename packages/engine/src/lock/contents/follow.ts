import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { someOf } from '@census/core';
import { isInside, realPath } from '@census/core/node';
import { causeOf } from '../lock-file.ts';
import { type Contents, isEnvFile, readContent, textOf } from './content.ts';
import { referencesOf } from './references.ts';

const MOST_FILES = 5000;
const MOST_PACKAGES_NAMED = 5;
const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|site-packages)\//;

export interface Reach {
  /** Files are named from here. */
  base: string;
  /** Nothing outside it is read. */
  within: string;
  /** Where the process starts. */
  folders: string[];
}

export interface Followed {
  contents: Contents;
  /** What could not be followed, as sentences. */
  notes: string[];
}

/** Both paths are absolute and tidy, so the usual case needs none of the work of `relative`. */
export function nameFrom(base: string, path: string): string {
  return (path.startsWith(base + sep) ? path.slice(base.length + 1) : relative(base, path)).replaceAll(
    sep,
    '/',
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** A file of the project itself: not outside it, and not of an installed package. */
export function isOwnFile(path: string, within: string): boolean {
  if (!isFile(path)) return false;
  const real = realPath(path);
  return isInside(real, within) && !INSTALLED.test(nameFrom(within, real)) && !isEnvFile(real);
}

function packagesNote(packages: Set<string>): string[] {
  const named = someOf([...packages].sort(), MOST_PACKAGES_NAMED);
  return packages.size > 0 ? [`the packages that it imports (${named})`] : [];
}

/** These scripts, and the project's files that they import, at any depth. */
export function followImports(scripts: string[], { base, within, folders }: Reach): Followed {
  const contents: Contents = new Map();
  const [unfollowed, packages] = [new Set<string>(), new Set<string>()];
  const queue = new Set(scripts.filter((path) => isOwnFile(path, within)));

  function visit(path: string, name: string): void {
    const content = readContent(path, statSync(path).size);
    contents.set(name, content);
    const text = textOf(content);
    const references = text === null ? null : referencesOf(realPath(path), text, folders);
    if (!references)
      return void unfollowed.add(`what ${name} loads, since it is not JavaScript, Python or shell text`);
    for (const line of references.computed) unfollowed.add(`an import that is worked out at ${name}:${line}`);
    for (const installed of references.packages) packages.add(installed);
    if (name.endsWith('.py')) unfollowed.add('installed Python packages');
    for (const found of references.candidates.flatMap((paths) => paths.find(isFile) ?? [])) {
      if (isOwnFile(found, within)) queue.add(found);
      else if (!isEnvFile(found)) unfollowed.add(`what ${name} loads from outside the project's own files`);
    }
  }

  // A set's iteration also visits what is added on the way.
  for (const path of queue) {
    if (contents.size >= MOST_FILES) {
      unfollowed.add(`imports beyond the first ${MOST_FILES} files`);
      break;
    }
    const name = nameFrom(base, path);
    try {
      visit(path, name);
    } catch (error) {
      unfollowed.add(`${name}, which cannot be read (${causeOf(error)})`);
    }
  }
  return {
    contents,
    notes: [...unfollowed, ...packagesNote(packages)].map((what) => `Not followed: ${what}.`),
  };
}
