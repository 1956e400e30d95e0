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

const PYTHON_FOLDER = /^lib\/python[^/]+\//;

function inInstall(other: InstallFolder, records: FileRecords): Copy[] {
  // The other install may be for another Python, whose folder has another name.
  const ownPython = Object.keys(records)
    .find((path) => PYTHON_FOLDER.test(path))
    ?.match(PYTHON_FOLDER)?.[0];
  const pathHere = (path: string) => (ownPython ? path.replace(PYTHON_FOLDER, ownPython) : path);
  const data = (other.compare(false)?.data ?? []).filter((path) =>
    lstatSync(join(other.path, path)).isFile(),
  );
  return copyOf(
    other.path,
    data.map((path) => [join(other.path, path), pathHere(path)]),
  );
}

interface Places {
  installs: string;
  npmCache: string;
}

/** What the server has written elsewhere since this install last started, the newest first. */
function copiesFor(install: InstallFolder, { installs, npmCache }: Places): Copy[] {
  const startedAt = install.startedAt();
  const startedSince = installsIn(installs).filter((other) => other.startedAt() > startedAt);
  // A record lists thousands of files, so it is read only if there is somewhere to look.
  if (startedAt > 0 && startedSince.length === 0) return [];
  const { subject = '', files = {} } = install.record() ?? {};
  const own = startedSince
    .filter((other) => other.record()?.subject === subject)
    .flatMap((other) => inInstall(other, files));
  const isFirstFromNpm = startedAt === 0 && subject.startsWith('npm:');
  const cached = isFirstFromNpm ? inNpxCache(npmCache, subject.slice('npm:'.length), files) : [];
  return [...own, ...cached].sort((a, b) => b.writtenAt - a.writtenAt);
}

function bringData(install: InstallFolder, [newest, ...older]: Copy[]): string[] {
  if (!newest) return [];
  const files = install.record()?.files ?? {};
  const held = install.compare(false)?.data ?? [];
  if (held.length > 0 && install.startedAt() > 0)
    return [
      `The server has data in ${install.path}, which it uses, and other data in ${newest.where}. Both are kept.`,
    ];
  // Before its first start, an install holds only what the server wrote while its tools were listed.
  const written = held.filter((path) => !Object.hasOwn(files, path));
  const aside = written.length > 0 && install.setAside(written);
  install.receive(newest.files.filter(([, path]) => isData(path, files)));
  return [
    ...(aside ? [`What it wrote while it was being approved went to ${aside}.`] : []),
    `The server's data was copied from ${newest.where}, where it also stays.`,
    ...older.map(({ where }) => `Older data in ${where} was kept there, and not merged.`),
  ];
}

/**
 * Notes a start of this install. Before its first, it gets a copy of the data that the server last wrote in another
 * install or in npx's cache. Two copies are never merged. Says what the user should know.
 */
export function noteStart(install: InstallFolder, places: Places): Promise<string[]> {
  return inTurn(install.path, () => {
    const notes = bringData(install, copiesFor(install, places));
    install.noteStart();
    return notes;
  });
}
