import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CensusError, messageOf } from '@census/core';

type Handle<Name> = { readonly handle: Name };
export type DatabaseHandle = Handle<'database'>;
export type StatementHandle = Handle<'statement'>;
export type Value = string | number | null;

/**
 * The native half of libsql. Its JavaScript half takes 25 ms to work out the platform, a quarter of a cold
 * audit, so it is left out. These names are not public, which is why libsql's version is pinned exactly.
 */
export interface Addon {
  databaseOpen(
    path: string,
    token: '',
    cipher: string,
    key: '',
    timeoutMs: number,
    remoteKey: '',
  ): DatabaseHandle;
  databaseInTransaction(database: DatabaseHandle): boolean;
  databaseExecSync(this: DatabaseHandle, text: string): void;
  databasePrepareSync(this: DatabaseHandle, text: string): StatementHandle;
  databaseClose(this: DatabaseHandle): void;
  statementGet(this: StatementHandle, params: Value[]): object | undefined;
  statementRun(this: StatementHandle, params: Value[]): { changes: number };
  statementRowsSync(this: StatementHandle, params: Value[]): Handle<'rows'>;
  /** Fills `page` from its start. A page that is not full is the last. */
  rowsNext(this: Handle<'rows'>, page: (object | undefined)[]): void;
}

function platformName(): string {
  const { platform, arch } = process;
  if (platform !== 'linux') return `${platform}-${arch}${platform === 'win32' ? '-msvc' : ''}`;
  const musl = existsSync('/proc/self/maps')
    ? readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')
    : existsSync('/etc/alpine-release');
  return `linux-${arch}-${musl ? 'musl' : 'gnu'}${arch === 'arm' ? 'eabihf' : ''}`;
}

/** A package's file. Node's own resolving would load its ES module resolver, a twentieth of a cold audit. */
function locate(file: string, from: string): string {
  const { resolve } = createRequire(from);
  const found = resolve
    .paths(file)
    ?.map((folder) => join(folder, file))
    .find(existsSync);
  return found ? realpathSync.native(found) : resolve(dirname(file));
}

let addon: Addon | undefined;

/** Loaded on first use, so that a program which opens no store does not pay for it. */
export function loadAddon(): Addon {
  if (addon) return addon;
  const name = `@libsql/${platformName()}`;
  try {
    addon = createRequire(import.meta.url)(
      locate(`${name}/index.node`, locate('libsql/index.js', import.meta.url)),
    ) as Addon;
    return addon;
  } catch (cause) {
    throw new CensusError(
      'store_driver_missing',
      `SQLite needs the package ${name}, which did not load (${messageOf(cause).split('\n')[0]}). Install Census again with its optional dependencies.`,
      { cause },
    );
  }
}
