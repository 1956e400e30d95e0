import { basename, dirname, resolve } from 'node:path';
import { isInside, realPath } from '@census/core/node';
import { itemsOf, membersOf, type Node, stringOf } from '../syntax/node.ts';
import type { Disk } from './disk.ts';

const MAX_DEPTH = 8;
const MAX_COMMAND = 4000;
/** Settings under which a client runs commands by itself. */
const RUNS = /^(?:hooks|statusLine|fileSuggestion|\w+Helper|aws(?:AuthRefresh|CredentialExport))$/;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';|&()<>])+/g;
const SCRIPT = /\.(?:sh|bash|zsh|ps1|cmd|bat|py|[cm]?[jt]s)$/i;
const HOME = /^(?:~|\$HOME|\$\{HOME\})[/\\]/;
/** Each client has its own name for the root of the project or plugin. */
const ROOT = /^(?:\$\w+|\$\{[^}]*\}|%\w+%)[/\\]/;

function stringsIn(node: Node, depth: number): string[] {
  if (node.type === 'scalar' || depth > MAX_DEPTH) return [stringOf(node) ?? ''];
  return [...itemsOf(node), ...membersOf(node).map(({ value }) => value)].flatMap((child) =>
    stringsIn(child, depth + 1),
  );
}

function wordsOf(command: string): string[] {
  const line = command.slice(0, MAX_COMMAND).replaceAll('$(git rev-parse --show-toplevel)', '$ROOT');
  return (line.match(WORD) ?? []).map((word) => word.replace(/["']/g, ''));
}

function isScript(path: string, disk: Disk): boolean {
  if (!disk.stat(path)?.isFile()) return false;
  if (SCRIPT.test(path)) return true;
  try {
    return !basename(path).includes('.') && disk.readText(path).startsWith('#!');
  } catch {
    return false;
  }
}

export interface Reach {
  /** What a relative path counts from. */
  root: string;
  home: string;
  /** A project or plugin must not be able to have the user's other files read. */
  within: string[];
}

/** The scripts that the commands of a settings or hooks file name. Those of installed packages are left out. */
export function findHookScripts(definition: string, { root, home, within }: Reach, disk: Disk): string[] {
  const words = membersOf(disk.readSettings(definition))
    .flatMap(({ key, value }) => (RUNS.test(key) ? stringsIn(value, 0) : []))
    .flatMap(wordsOf);
  const folders = within.map(realPath);
  return [...new Set(words)]
    .filter((word) => SCRIPT.test(word) || word.includes('/'))
    .flatMap((word) =>
      HOME.test(word)
        ? resolve(home, word.replace(HOME, ''))
        : [root, dirname(definition)].map((base) => resolve(base, word.replace(ROOT, ''))),
    )
    .filter((path) => {
      const real = realPath(path);
      const isOwn = folders.some((folder) => isInside(real, folder)) && !real.includes('node_modules');
      return isOwn && isScript(path, disk);
    });
}
