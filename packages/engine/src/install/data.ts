import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inTurn } from '@census/core/node';
import { type FileRecords, filesIn, isData } from './files.ts';
import { type InstallFolder, installsIn } from './folder.ts';

/** What a server wrote in its own folder, somewhere else. */
interface Copy {
  where: string;
  /** Each file, and its path in our install. */
  files: [from: string, path: string][];
  writtenAt: number;
}

const copyOf = (where: string, files: Copy['files']): Copy[] =>
  files.length === 0
    ? []
    : [{ where, files, writtenAt: Math.max(...files.map(([from]) => lstatSync(from).mtimeMs)) }];

/** npm writes its list of packages last, so a file that is newer than that was written by the server. */
function inNpxCache(cache: string, name: string, records: FileRecords): Copy[] {
  const npx = join(cache, '_npx');
  return (existsSync(npx) ? readdirSync(npx) : []).flatMap((hash) => {
    const [folder, own] = [join(npx, hash), `node_modules/${name}/`];
    const installedAt = statSync(join(folder, 'node_modules/.package-lock.json'), {
      throwIfNoEntry: false,
    })?.mtimeMs;
    if (installedAt === undefined || !existsSync(join(folder, own))) return [];
    const isWritten = (path: string) => {
      const stats = lstatSync(join(folder, path));
      return stats.isFile() && stats.mtimeMs > installedAt && isData(path, records);
    };
    return copyOf(
      join(folder, own),
      filesIn(folder, own)
        .filter(isWritten)
        .map((path) => [join(folder, path), path]),
    );
  });
}

function inInstall(other: InstallFolder, records: FileRecords): Copy[] {
  const python = /^lib\/python[^/]+\//.exec(
    Object.keys(records).find((path) => path.startsWith('lib/python')) ?? '',
  )?.[0];
  const data = (other.compare(false)?.data ?? []).filter((path) =>
    lstatSync(join(other.path, path)).isFile(),
  );
  return copyOf(
    other.path,
    data.map((path) => [join(other.path, path), python ? path.replace(/^lib\/python[^/]+\//, python) : path]),
  );
}

/**
 * Notes a start of this install. Before its first, it gets a copy of the data that the server last wrote in another
 * install or in npx's cache. Two copies are never merged. Says what the user should know.
 */
export function noteStart(
  install: InstallFolder,
  { installs, npmCache }: { installs: string; npmCache: string },
): Promise<string[]> {
  return inTurn(install.path, () => {
    const { subject = '', files = {} } = install.record() ?? {};
    const startedAt = install.startedAt();
    const others = installsIn(installs).filter(
      (other) =>
        other.path !== install.path && other.startedAt() > startedAt && other.record()?.subject === subject,
    );
    const own = others.flatMap((other) => inInstall(other, files));
    const cached =
      startedAt === 0 && subject.startsWith('npm:') ? inNpxCache(npmCache, subject.slice(4), files) : [];
    const [newest, ...older] = [...own, ...cached].sort((a, b) => b.writtenAt - a.writtenAt);
    const notes: string[] = [];
    const held = newest ? (install.compare(false)?.data ?? []) : [];
    if (newest && held.length > 0 && startedAt > 0) {
      notes.push(
        `The server has data in ${install.path}, which it uses, and other data in ${newest.where}. Both are kept.`,
      );
    } else if (newest) {
      // Before its first start, an install holds only what the server wrote while its tools were listed.
      const aside = held.filter((path) => !Object.hasOwn(files, path));
      if (aside.length > 0)
        notes.push(`What it wrote while it was being approved went to ${install.setAside(aside)}.`);
      install.receive(newest.files.filter(([, path]) => isData(path, files)));
      notes.push(`The server's data was copied from ${newest.where}, where it also stays.`);
      notes.push(...older.map(({ where }) => `Older data in ${where} was kept there, and not merged.`));
    }
    install.noteStart();
    return notes;
  });
}
