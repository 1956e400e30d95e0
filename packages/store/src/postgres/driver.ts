import { CensusError, isCensusError } from '@census/core';
import type { QueryConfig, QueryResult } from 'pg';
import { type Driver, type Param, type Sql, withoutNul } from '../sql/driver.ts';
import { explainFault } from './errors.ts';
import { answers, createPool, QUERY_TIMEOUT_MS } from './pool.ts';
import { createWatchdog } from './watchdog.ts';

function bindable(param: Param): unknown {
  if (typeof param === 'string') return withoutNul(param);
  if (typeof param === 'boolean') return Number(param);
  return Array.isArray(param) ? param.map(withoutNul) : param;
}

const statements = new Map<string, { name: string; text: string }>();

/** A named statement is prepared once per connection. */
function statement(source: string, params: readonly Param[] = []): QueryConfig {
  let known = statements.get(source);
  if (!known) {
    let count = 0;
    known = { name: `census_${statements.size}`, text: source.replaceAll('?', () => `$${++count}`) };
    statements.set(source, known);
  }
  return { ...known, values: params.map(bindable) };
}

function sqlOver(location: string, query: (config: QueryConfig) => Promise<QueryResult>): Sql {
  return {
    dialect: 'postgres',
    location,
    all: async (text, params) => (await query(statement(text, params))).rows,
    get: async (text, params) => (await query(statement(text, params))).rows[0],
    run: async (text, params) => (await query(statement(text, params))).rowCount ?? 0,
  };
}

function locationOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^postgres(ql)?:$/.test(parsed.protocol)) {
    throw new CensusError(
      'invalid_database_url',
      'The database URL must look like postgres://user:password@host/name.',
    );
  }
  return `postgres://${parsed.host}${parsed.pathname}`;
}

export async function openPostgresDriver(url: string, connections: number): Promise<Driver> {
  const location = locationOf(url);
  const pool = await createPool(url, connections);
  const watch = createWatchdog(() => answers(url));
  let closing: Promise<void> | undefined;

  const fail = (error: unknown): never => {
    throw explainFault(error, location);
  };

  /** One connection, until `release`. One that has failed is closed, which also undoes its transaction. */
  async function borrow() {
    const coming = pool.connect();
    const client = await watch(coming).catch((error) => {
      coming.then((late) => late.release()).catch(() => {});
      return fail(error);
    });
    let lost = false;
    const query = (config: QueryConfig) =>
      watch(client.query(config)).catch((error) => {
        const fault = explainFault(error, location);
        lost ||= isCensusError(fault) && fault.code === 'store_unavailable';
        throw fault;
      });
    const script = async (text: string) => void (await query({ text }));
    const release = () => client.release(lost);
    const rollBack = async () => {
      if (!lost) await script('ROLLBACK').catch(() => (lost = true));
      release();
    };
    return { query, script, release, rollBack };
  }

  async function begin(command: string) {
    const connection = await borrow();
    await connection.script(command).catch(async (error) => {
      await connection.rollBack();
      throw error;
    });
    return { ...connection, sql: sqlOver(location, connection.query) };
  }

  return {
    ...sqlOver(location, async (config) => {
      const { query, release } = await borrow();
      return query(config).finally(release);
    }),
    async transaction(work) {
      // The server ends a transaction whose replica has vanished, so that its locks are freed.
      const { script, sql, release, rollBack } = await begin(
        `BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`,
      );
      const lock = async (name: string) =>
        void (await sql.run('SELECT pg_advisory_xact_lock(hashtextextended(?, 0))', [`census:${name}`]));
      try {
        const result = await work({ ...sql, script, lock });
        await script('COMMIT');
        release();
        return result;
      } catch (error) {
        await rollBack();
        throw error;
      }
    },
    async freeze() {
      const { sql, rollBack } = await begin('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
      return { ...sql, release: rollBack };
    },
    close() {
      closing ??= watch(pool.end()).catch(() => {});
      return closing;
    },
  };
}
