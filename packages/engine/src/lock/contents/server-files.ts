import { join, resolve } from 'node:path';
import { processOf } from '@census/core';
import { projectFolders } from '@census/core/node';
import type { LockedServer } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import type { Plan } from '../plan.ts';
import { readProjectFile } from '../project-files.ts';
import { type Followed, followImports, isOwnFile } from './follow.ts';
import { javascriptModule, pythonModule, SCRIPT } from './references.ts';

const FOLDER_OPTION = /^(?:--directory|--project|--prefix|--dir|--cwd|-C|cd)$/;
const PACKAGE_MANAGER = /(?:^|[/\\])(?:p?npm|yarn|bun)(?:\.cmd|\.exe)?$/;

const partsOf = (words: string[]) =>
  words.flatMap((word) => [...new Set([word, ...word.split(/[\s="';&|]+/)])]).filter(Boolean);

/** In a monorepo, a server may import from beside the lock's folder. */
const repositoryOf = (project: string) => projectFolders(project).at(-1) ?? project;

function manifestOf(folder: string): { main?: unknown; bin?: unknown; scripts?: Record<string, unknown> } {
  try {
    return JSON.parse(String(readProjectFile(join(folder, 'package.json')))) ?? {};
  } catch {
    return {};
  }
}

/** The words of the package.json scripts that a line such as `npm run serve` starts. */
function scriptWords(parts: string[], folders: string[]): string[] {
  if (!parts.some((part) => PACKAGE_MANAGER.test(part))) return [];
  const lines = folders.map(manifestOf).flatMap(({ scripts }) => parts.map((part) => scripts?.[part]));
  return partsOf(lines.filter((line) => typeof line === 'string'));
}

/** The modules of `python -m name`, and of a command that a pyproject.toml declares. */
function pythonEntries(parts: string[], folders: string[]): string[][] {
  const declared = folders.flatMap((folder) => [
    ...String(readProjectFile(join(folder, 'pyproject.toml')) ?? '').matchAll(
      /^["']?([\w.-]+)["']? *= *["']([\w.]+):[\w.]+["']/gm,
    ),
  ]);
  const modules = [
    ...parts.filter((_, at) => parts[at - 1] === '-m').map((name) => `${name}.__main__`),
    ...declared.flatMap(([, command = '', name = '']) => (parts.includes(command) ? name : [])),
  ];
  const roots = folders.flatMap((folder) => [folder, join(folder, 'src')]);
  return modules.flatMap((name) => roots.flatMap((root) => pythonModule(root, name)));
}

/** What `node <folder>`, `npx <folder>` or a script without its extension starts. */
function nodeEntry(path: string): string[] {
  const { main, bin } = manifestOf(path);
  const declared = [main, ...(typeof bin === 'object' ? Object.values(bin ?? {}) : [bin])];
  return [...declared.flatMap((file) => (typeof file === 'string' ? [join(path, file)] : [])), path].flatMap(
    javascriptModule,
  );
}

/** The project's files that a launch runs. Null if it runs a package or a URL, and names none. */
export function serverFiles({ entry, cwd }: Plan, project: string): Followed | null {
  const { command, args } = entry;
  if (!command) return null;
  const isLocal = ['local', 'other'].includes(processOf(identifyLaunch(entry)).kind);
  const line = partsOf([command, ...args]);
  const folders = [
    ...line.filter((_, at) => FOLDER_OPTION.test(line[at - 1] ?? '')).map((folder) => resolve(cwd, folder)),
    cwd,
  ];
  const parts = [...line, ...scriptWords(line, folders)];
  const within = repositoryOf(project);
  const firstOwn = (paths: string[]) => paths.find((path) => isOwnFile(path, within)) ?? [];
  const pathsOf = (part: string) => folders.map((folder) => resolve(folder, part));
  const scripts = [
    ...parts
      .map((part) => part.replace(/(?<=\.py):\w+$/, ''))
      .filter((part, at) => SCRIPT.test(part) || (at === 0 && /[/\\]/.test(part)))
      .map(pathsOf),
    ...pythonEntries(parts, folders),
  ].flatMap(firstOwn);
  // Only now, since after a script a folder is just an argument.
  if (scripts.length === 0 && isLocal && !parts.some((part) => SCRIPT.test(part))) {
    const after = parts.findIndex((part) =>
      /(?:^|[/\\])(?:node|npx|tsx|bun|(?:ba|z)?sh|python[\d.]*)(?:\.exe)?$/.test(part),
    );
    const operand = after < 0 ? undefined : parts.slice(after + 1).find((part) => !part.startsWith('-'));
    if (operand) scripts.push(...[firstOwn(pathsOf(operand).flatMap(nodeEntry))].flat());
  }
  if (scripts.length > 0) return followImports(scripts, { base: project, within, folders });
  const notes = ['Not followed: its code, which is not a script in this project.'];
  return isLocal ? { contents: new Map(), notes } : null;
}

/** The same from a record alone, for the hook and the guard. */
export function recordedFiles({ files = {} }: LockedServer, project: string): Followed {
  const scripts = Object.keys(files).map((name) => resolve(project, name));
  return followImports(scripts, { base: project, within: repositoryOf(project), folders: [] });
}
