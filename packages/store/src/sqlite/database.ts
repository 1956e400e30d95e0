import { createRequire } from 'node:module';
import { CensusError, messageOf } from '@census/core';
import type Libsql from 'libsql';
import { loadNodeSqlite } from './node-sqlite.ts';

export interface Statement {
  all(params: unknown[]): unknown[];
  get(params: unknown[]): unknown;
  run(params: unknown[]): { changes: number };
}

/** `timeout` is how long SQLite waits for a lock, in milliseconds. */
export type OpenDatabase = (
  path: string,
  timeout: number,
) => {
  prepare(text: string): Statement;
  exec(text: string): unknown;
  close(): unknown;
  inTransaction: boolean;
};

/** Where libsql has a native module. */
const PLATFORMS = ['linux-x64', 'linux-arm64', 'linux-arm', 'darwin-x64', 'darwin-arm64', 'win32-x64'];

function loadLibsql(): OpenDatabase {
  try {
    const Database: typeof Libsql = createRequire(import.meta.url)('libsql');
    return (path, timeout) => new Database(path, { timeout });
  } catch (cause) {
    const message = `SQLite needs the package libsql, which did not load (${messageOf(cause).split('\n')[0]}). Install Census again with its optional dependencies.`;
    throw new CensusError('store_driver_missing', message, { cause });
  }
}

/** Loaded on first use, so that a program which opens no store does not pay for it. */
export function loadSqlite(): OpenDatabase {
  const platform = `${process.platform}-${process.arch}`;
  const open = PLATFORMS.includes(platform) ? loadLibsql() : loadNodeSqlite();
  if (open) return open;
  throw new CensusError(
    'store_driver_missing',
    `Census does not support Node ${process.versions.node} on ${platform}. There its store needs Node's own SQLite: install Node 24 or later.`,
  );
}
