import { isUtf8 } from 'node:buffer';
import { type Param, withoutNul } from '../sql/driver.ts';
import { corruptStore } from '../sql/faults.ts';
import { loadSqlite, type Statement } from './database.ts';

/** The only code that calls SQLite. Its calls block, and throw SQLite's own errors. */
export interface Connection {
  all<T>(text: string, params?: readonly Param[]): T[];
  get<T>(text: string, params?: readonly Param[]): T | undefined;
  run(text: string, params?: readonly Param[]): number;
  script(text: string): void;
  inTransaction(): boolean;
  close(): void;
}

/** How long SQLite itself waits for a lock. It blocks the process meanwhile, so longer waits are the driver's. */
const BLOCKING_WAIT_MS = 25;

// libsql aborts the whole process on a value that it cannot bind.
function bindable(param: Param): string | number | null {
  if (typeof param === 'string') return withoutNul(param);
  if (typeof param === 'number') return param;
  if (typeof param === 'boolean') return Number(param);
  return param ? JSON.stringify(param.map(withoutNul)) : null;
}

// Bytes are always a `storedText`. From libsql's `all` they come as an ArrayBuffer.
function decoded<T>(found: unknown, path: string): T {
  const row: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(found as object)) {
    if (name === '_metadata') continue;
    const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    if (bytes instanceof Uint8Array && !isUtf8(bytes)) throw corruptStore(path, 'a record is not text');
    row[name] =
      bytes instanceof Uint8Array
        ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()
        : bytes;
  }
  return row as T;
}

export function connect(path: string): Connection {
  const database = loadSqlite()(path, BLOCKING_WAIT_MS);
  const statements = new Map<string, Statement>();

  function prepared(text: string): Statement {
    const statement = statements.get(text) ?? database.prepare(text);
    statements.set(text, statement);
    return statement;
  }

  return {
    all: <T>(text: string, params: readonly Param[] = []) =>
      prepared(text)
        .all(params.map(bindable))
        .map((row) => decoded<T>(row, path)),
    get<T>(text: string, params: readonly Param[] = []) {
      const row = prepared(text).get(params.map(bindable));
      return row ? decoded<T>(row, path) : undefined;
    },
    run: (text, params = []) => prepared(text).run(params.map(bindable)).changes,
    script: (text) => void database.exec(text),
    inTransaction: () => database.inTransaction,
    close() {
      statements.clear();
      database.close();
    },
  };
}
