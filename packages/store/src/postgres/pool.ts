import { CensusError } from '@census/core';
import type { ClientConfig, Pool } from 'pg';

const CONNECT_TIMEOUT_MS = 5_000;
const PING_TIMEOUT_MS = 3_000;
const QUEUE_TIMEOUT_MS = 15_000;
export const QUERY_TIMEOUT_MS = 30_000;
const BIGINT = 20;
const NUMERIC = 1700;

const ignore = () => {};

async function loadPg() {
  const { default: pg } = await import('pg').catch((cause) => {
    throw new CensusError(
      'store_driver_missing',
      'PostgreSQL needs the package "pg". Install it beside Census.',
      { cause },
    );
  });
  return pg;
}

export async function createPool(url: string, max: number): Promise<Pool> {
  const pg = await loadPg();
  const types = new pg.TypeOverrides();
  types.setTypeParser(BIGINT, Number);
  types.setTypeParser(NUMERIC, Number);
  // The pool's time-out also covers waiting for a free connection, and a busy database is not a dead one.
  class ImpatientClient extends pg.Client {
    constructor(config?: ClientConfig) {
      super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    }
  }
  const pool = new pg.Pool({
    connectionString: url,
    max,
    types,
    keepAlive: true,
    allowExitOnIdle: true,
    application_name: 'census',
    Client: ImpatientClient,
    connectionTimeoutMillis: QUEUE_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
  });
  // An unheard error event would end the process. The pool drops a lost connection, and its query fails anyway.
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}

/** Does the database answer a new connection? Its own refusal, such as "too many clients", is an answer. */
export async function answers(url: string): Promise<boolean> {
  const client = new (await loadPg()).Client({
    connectionString: url,
    connectionTimeoutMillis: PING_TIMEOUT_MS,
    query_timeout: PING_TIMEOUT_MS,
  });
  try {
    await client.on('error', ignore).connect();
    await client.query('SELECT 1');
    return true;
  } catch (error) {
    return (error as { severity?: string }).severity !== undefined;
  } finally {
    client.end().catch(ignore);
  }
}
