import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { CensusError } from '@census/core';
import type { Driver, Sql, Transaction } from '../sql/driver.ts';
import { corruptStore } from '../sql/faults.ts';
import { type Connection, connect } from './connection.ts';
import { explainFault, isBusy } from './errors.ts';

const IN_MEMORY = ':memory:';
const LOCK_WAIT_MS = 30_000;
const READS_ONLY = /^\s*SELECT\b/i;

// The system caches the file too, so reads need little. A large transaction must hold the pages that it changes.
const USUAL_CACHE = 'PRAGMA cache_size = -16384';
const BULK_CACHE = 'PRAGMA cache_size = -98304';

// The log grows to 64 MB before it is folded in, so a page that many commits touch is written back once.
const SETTINGS = `PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY; ${USUAL_CACHE};
  PRAGMA wal_autocheckpoint = 16384; PRAGMA journal_size_limit = 134217728`;

type Runner = <T>(text: string, use: (connection: Connection) => T) => Promise<T>;

function sqlOver(location: string, runner: Runner): Sql {
  return {
    dialect: 'sqlite',
    location,
    all: (text, params) => runner(text, (connection) => connection.all(text, params)),
    get: (text, params) => runner(text, (connection) => connection.get(text, params)),
    run: (text, params) => runner(text, (connection) => connection.run(text, params)),
  };
}

/** Repeats `step` while another process holds the lock, leaving the event loop free in between. */
async function patiently<T>(path: string, step: () => T): Promise<T> {
  for (let deadline: number | undefined; ; ) {
    try {
      return step();
    } catch (error) {
      deadline ??= Date.now() + LOCK_WAIT_MS;
      if (!isBusy(error) || Date.now() > deadline) throw explainFault(error, path);
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 10));
    }
  }
}

// libsql's own message for a file that it cannot open names no cause.
function prepareFile(path: string): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, 'a', 0o600));
  }
  const stats = statSync(path);
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (!stats.isFile() || stats.size === 1) throw corruptStore(path, 'it is not a database');
  accessSync(path, constants.R_OK | constants.W_OK);
  accessSync(dirname(path), constants.W_OK);
}

function configure(connection: Connection, path: string): void {
  const tables = connection.get<{ total: number; ours: number }>(
    "SELECT count(*) AS total, sum(name = 'census_schema') AS ours FROM sqlite_schema",
  );
  if (tables?.total && !tables.ours) throw corruptStore(path, "it holds another program's tables");
  connection.script(SETTINGS);
}

export async function openSqliteDriver(path: string): Promise<Driver> {
  const main = await patiently(path, () => {
    if (path !== IN_MEMORY) prepareFile(path);
    return connect(path);
  });
  try {
    await patiently(path, () => configure(main, path));
  } catch (error) {
    main.close();
    throw error;
  }

  let spare: Connection | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let written = false;
  let closing: Promise<void> | undefined;

  const closed = () => new CensusError('store_unavailable', `The store at ${path} is closed.`);

  // Not on opening, which must change nothing; and not only for a new file, since a backup has no log.
  async function useLog(): Promise<void> {
    if (!written) await patiently(path, () => main.script('PRAGMA journal_mode = WAL'));
    written = true;
  }

  /** Writers take turns on the main connection. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (closing) return Promise.reject(closed());
    waiting++;
    const result = queue
      .then(useLog)
      .then(work)
      .finally(() => waiting--);
    queue = result.catch(() => {});
    return result;
  }

  // While a transaction is open, reads take a second connection: they neither wait nor see half of it.
  function reader(): Connection {
    if (closing) throw closed();
    if (waiting === 0 || !main.inTransaction()) return main;
    spare ??= connect(path);
    return spare;
  }

  const outside = sqlOver(path, (text, use) => {
    if (READS_ONLY.test(text) && path !== IN_MEMORY) return patiently(path, () => use(reader()));
    return inTurn(() => patiently(path, () => use(main)));
  });

  const tx: Transaction = {
    ...sqlOver(path, (_text, use) => patiently(path, () => use(main))),
    lock: async () => {},
    script: (text) => patiently(path, () => main.script(text)),
  };

  return {
    ...outside,
    transaction: (work, { bulk } = {}) =>
      inTurn(async () => {
        // A plain BEGIN fails at once, without waiting, when another process writes first.
        await tx.script('BEGIN IMMEDIATE');
        try {
          if (bulk) await tx.script(BULK_CACHE);
          const result = await work(tx);
          await tx.script('COMMIT');
          return result;
        } finally {
          if (main.inTransaction()) await tx.script('ROLLBACK');
          if (bulk) await tx.script(USUAL_CACHE);
        }
      }),
    async freeze() {
      if (closing) throw closed();
      if (path === IN_MEMORY) return { ...outside, release: async () => {} };
      const connection = await patiently(path, () => connect(path));
      connection.script('BEGIN');
      return {
        ...sqlOver(path, (_text, use) => patiently(path, () => use(connection))),
        async release() {
          if (connection.inTransaction()) connection.script('ROLLBACK');
          connection.close();
        },
      };
    },
    close() {
      closing ??= queue.then(() => {
        spare?.close();
        if (written) foldLog(main);
        main.close();
      });
      return closing;
    },
  };
}

/** libsql closes a file only when its statements are collected, and a log left behind slows the next start. */
function foldLog(connection: Connection): void {
  try {
    connection.script('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The log still holds every commit, and the next writer folds it in.
  }
}
