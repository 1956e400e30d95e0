import type { OpenDatabase } from './database.ts';

/** As much of `node:sqlite` as is used. Node 20's types do not have it. */
interface DatabaseSync {
  prepare(text: string): {
    all(...params: unknown[]): unknown[];
    get(...params: unknown[]): unknown;
    run(...params: unknown[]): { changes: number };
  };
  exec(text: string): void;
  close(): void;
  isTransaction: boolean;
}

const PRIMARY_CODES: Record<number, string> = {
  3: 'PERM',
  5: 'BUSY',
  6: 'LOCKED',
  8: 'READONLY',
  10: 'IOERR',
  11: 'CORRUPT',
  13: 'FULL',
  14: 'CANTOPEN',
  15: 'PROTOCOL',
  19: 'CONSTRAINT',
  26: 'NOTADB',
};
const EXTENDED_CODES: Record<number, string> = { 778: 'IOERR_WRITE', 4874: 'IOERR_SHMSIZE' };

/** Node gives SQLite's codes as numbers, and the store reads them by name. */
function named<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    const { errcode } = Object(error);
    const name = EXTENDED_CODES[errcode] ?? PRIMARY_CODES[errcode & 0xff];
    throw name ? Object.assign(Object(error), { code: `SQLITE_${name}` }) : error;
  }
}

/** Node's own SQLite, if it is recent enough to have full-text search. */
export function loadNodeSqlite(): OpenDatabase | undefined {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 24 && !(major === 22 && minor >= 16)) return undefined;
  const sqlite = process.getBuiltinModule('node:sqlite') as
    | { DatabaseSync: new (path: string, options: { timeout: number }) => DatabaseSync }
    | undefined;
  if (!sqlite) return undefined;
  return (path, timeout) => {
    const database = named(() => new sqlite.DatabaseSync(path, { timeout }));
    return {
      prepare(text) {
        const statement = named(() => database.prepare(text));
        return {
          all: (params) => named(() => statement.all(...params)),
          get: (params) => named(() => statement.get(...params)),
          run: (params) => named(() => statement.run(...params)),
        };
      },
      exec: (text) => named(() => database.exec(text)),
      close: () => database.close(),
      get inTransaction() {
        return database.isTransaction;
      },
    };
  };
}
