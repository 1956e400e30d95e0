import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sha256 } from '@census/core';
import { replaceFile } from '@census/core/node';
import { type Comparison, compareInstall, type FileRecords, NOTES } from './files.ts';

/** What an install says of itself. */
export interface InstallRecord {
  /** The server's package, as `npm:<name>`, and its version. */
  subject: string;
  version: string;
  /** A digest of its list of packages. */
  list: string;
  files: FileRecords;
}

/** One install on disk. It exists only once it is whole. */
export class InstallFolder {
  constructor(readonly path: string) {}

  #note = (name: string) => join(this.path, NOTES, name);

  record(): InstallRecord | undefined {
    try {
      return JSON.parse(readFileSync(this.#note('install.json'), 'utf8'));
    } catch {
      return undefined;
    }
  }

  keepRecord(record: InstallRecord): void {
    mkdirSync(join(this.path, NOTES), { recursive: true });
    replaceFile(this.#note('install.json'), JSON.stringify(record));
  }

  /** Undefined if there is no install here, or none whose record can be read. */
  compare(fully: boolean): Comparison | undefined {
    const record = this.record();
    const found = record?.files && compareInstall(this.path, record.files, fully);
    if (found?.restamped) this.keepRecord({ ...(record as InstallRecord), files: found.restamped });
    return found;
  }

  /** When the guard last started it, or 0. */
  startedAt = (): number => statSync(this.#note('started'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  noteStart = (): void => writeFileSync(this.#note('started'), '');

  /** The locks that have used it. */
  locks(): string[] {
    const names = existsSync(join(this.path, NOTES)) ? readdirSync(join(this.path, NOTES)) : [];
    return names
      .filter((name) => name.startsWith('lock-'))
      .map((name) => readFileSync(this.#note(name), 'utf8'));
  }

  noteLock(lockPath: string): void {
    const note = this.#note(`lock-${sha256(lockPath).slice(-16)}`);
    if (!existsSync(note)) writeFileSync(note, lockPath);
  }

  /** A new folder beside the installs, for what must leave this one and must not be deleted. */
  asideFolder = (): string =>
    join(
      dirname(dirname(this.path)),
      'set-aside',
      `${new Date().toISOString().replace(/[:.]/g, '-')}-${basename(this.path)}`,
    );

  /** Moves files out of the install, and says where to. */
  setAside(paths: string[]): string {
    const folder = this.asideFolder();
    for (const path of paths) {
      mkdirSync(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
      renameSync(join(this.path, path), join(folder, path));
    }
    return folder;
  }

  /** Copies files into the install: each `[from, path]`. */
  receive(copies: [from: string, path: string][]): void {
    for (const [from, path] of copies) cpSync(from, join(this.path, path), { preserveTimestamps: true });
  }
}

/** The installs below `folder`, without drafts. */
export function installsIn(folder: string): InstallFolder[] {
  const keys = existsSync(folder) ? readdirSync(folder).filter((name) => /^[\da-f]+$/.test(name)) : [];
  return keys.map((key) => new InstallFolder(join(folder, key)));
}
