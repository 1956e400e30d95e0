import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  CensusError,
  count,
  isCensusError,
  type PackageRef,
  type PinnedPackage,
  packageSubject,
  someOf,
} from '@census/core';
import { hasEnded, inTurn } from '@census/core/node';
import type { Installer } from '@census/sources/install';
import { type Grants, openGrants } from '../lock/grants.ts';
import { filesIn, NOTES, recordFiles } from './files.ts';
import { InstallFolder } from './folder.ts';
import { type Frozen, listDigest, scriptsOf } from './frozen.ts';

export interface InstallsOptions {
  censusHome: string;
  home: string;
  env: Record<string, string | undefined>;
  /** Folders whose programs must not be run. */
  projects: string[];
  isPrivate?: ((ref: PackageRef) => boolean) | undefined;
}

/** How an install stands, once what could be loaded in its place has been set aside. */
export interface Examined {
  state: 'absent' | 'whole' | 'damaged';
  /** What was set aside, and where. */
  notes: string[];
}

const DRAFT = /^[\da-f]+\.(\d+)-[a-z\d]+\.draft$/;

/** Census's own installs on this machine, which projects share. */
export class Installs {
  readonly folder: string;
  readonly #consent: Grants;
  #installer: Promise<Installer> | undefined;

  constructor(private readonly options: InstallsOptions) {
    this.folder = join(options.censusHome, 'installs');
    this.#consent = openGrants(options.censusHome, 'consent');
  }

  of = ({ key }: Frozen): InstallFolder => new InstallFolder(join(this.folder, key));

  /** The scripts that installing it would run, and that the user has not agreed to. */
  unagreedScripts = (frozen: Frozen): string[] =>
    this.#consent.has({ scriptsOf: frozen.key }) ? [] : scriptsOf(frozen);
  agreeToScripts = (frozen: Frozen): void => this.#consent.add({ scriptsOf: frozen.key });

  async resolve(request: Frozen['request'], cutoff: number): Promise<PinnedPackage[]> {
    return (await this.#open()).resolve({ ...request, projects: this.options.projects }, cutoff);
  }

  /** Throws `lock_refused` for a list that its packages did not ask for. A list that is installed has passed this. */
  async verifyList(frozen: Frozen): Promise<void> {
    if (this.of(frozen).record()) return;
    await (await this.#open()).verify(
      { ...frozen.request, projects: this.options.projects },
      frozen.packages,
    );
  }

  /** Sets aside each changed file and each added one that could be loaded. */
  async examine(frozen: Frozen, fully: boolean): Promise<Examined> {
    const install = this.of(frozen);
    const first = install.compare(fully);
    if (!first) return { state: 'absent', notes: [] };
    if (first.tampered.length + first.missing.length === 0) return { state: 'whole', notes: [] };
    return inTurn(install.path, () => this.#examineInTurn(install, fully));
  }

  /** Makes the install, or mends it, unless it is whole. `say` hears what the user should know. */
  async ensure(frozen: Frozen, fully: boolean, say: (note: string) => void): Promise<void> {
    const { state, notes } = await this.examine(frozen, fully);
    notes.forEach(say);
    if (state === 'whole') return;
    const scripts = this.unagreedScripts(frozen);
    if (scripts.length > 0)
      throw new CensusError(
        'no_consent',
        `you have not agreed to the install scripts of ${someOf(scripts, 3)}. Run \`census install\``,
      );
    const install = this.of(frozen);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      // Whoever waited for this turn finds the work done.
      await inTurn(install.path, () =>
        this.#examineInTurn(install, false).state === 'whole' ? undefined : this.#build(frozen, say),
      );
    } catch (error) {
      if (isCensusError(error) || !(error as NodeJS.ErrnoException).syscall) throw error;
      const { code } = error as NodeJS.ErrnoException;
      throw new CensusError(
        'install_failed',
        `${this.folder} cannot be written: ${code === 'ENOSPC' ? 'the disk is full' : code}`,
        { cause: error },
      );
    }
  }

  async close(): Promise<void> {
    const installer = this.#installer;
    this.#installer = undefined;
    await (await installer)?.close();
  }

  #open(): Promise<Installer> {
    const { env, home, isPrivate } = this.options;
    this.#installer ??= import('@census/sources/install').then(({ createInstaller }) =>
      createInstaller({ env, home, isPrivate }),
    );
    return this.#installer;
  }

  #examineInTurn(install: InstallFolder, fully: boolean): Examined {
    const found = install.compare(fully);
    if (!found) return { state: 'absent', notes: [] };
    const { tampered, missing } = found;
    const files = install.record()?.files ?? {};
    const notes = [
      ...(tampered.length > 0
        ? [
            `${count(tampered.length, 'changed or added file')} of its install went to ${install.setAside(tampered)}: ${someOf(tampered, 3)}.`,
          ]
        : []),
      ...(missing.length > 0 ? [`Its install lacks ${someOf(missing, 3)}.`] : []),
    ];
    return {
      state: missing.length > 0 || tampered.some((path) => Object.hasOwn(files, path)) ? 'damaged' : 'whole',
      notes,
    };
  }

  /** All is made in a draft, which takes the install's name only when it is whole. */
  async #build(frozen: Frozen, say: (note: string) => void): Promise<void> {
    for (const name of readdirSync(this.folder)) {
      const pid = DRAFT.exec(name)?.[1];
      if (pid && hasEnded(Number(pid))) rmSync(join(this.folder, name), { recursive: true, force: true });
    }
    const install = this.of(frozen);
    const draft = new InstallFolder(
      `${install.path}.${process.pid}-${Math.random().toString(36).slice(2, 10)}.draft`,
    );
    const { request, packages, main } = frozen;
    try {
      mkdirSync(draft.path);
      await (await this.#open()).install(
        { ...request, projects: this.options.projects },
        packages,
        draft.path,
      );
      const record = {
        subject: packageSubject({ kind: request.kind, name: main.name }),
        version: main.version,
        list: listDigest(frozen),
        files: recordFiles(draft.path),
      };
      const earlier = install.compare(false);
      // A turn is given up after a minute, so another process may have finished meanwhile.
      if (earlier && earlier.tampered.length + earlier.missing.length === 0) return;
      if (earlier) {
        draft.receive(earlier.data.map((path) => [join(install.path, path), path]));
        cpSync(join(install.path, NOTES), join(draft.path, NOTES), {
          recursive: true,
          preserveTimestamps: true,
        });
      }
      draft.keepRecord(record);
      if (existsSync(install.path)) this.#retire(install, earlier !== undefined, say);
      renameSync(draft.path, install.path);
    } finally {
      rmSync(draft.path, { recursive: true, force: true });
    }
  }

  /** A damaged install is set aside whole. Without its record, nobody can say which of its files are data. */
  #retire(install: InstallFolder, isDataCopied: boolean, say: (note: string) => void): void {
    const aside = `${install.asideFolder()}-whole`;
    const hasFiles = filesIn(install.path).length > 0;
    mkdirSync(dirname(aside), { recursive: true, mode: 0o700 });
    renameSync(install.path, aside);
    if (hasFiles && !isDataCopied)
      say(`Its install could not be read, and went to ${aside} with any data in it.`);
  }
}
