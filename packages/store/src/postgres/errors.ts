import { CensusError, messageOf } from '@census/core';

/** SQLSTATE classes that mean "not now": connection, login, no such database, rollback, resources, shutdown, system. */
const NOT_NOW = /^(08|28|3D|40|53|55|57|58)/;

/** Names what is wrong with the database. Any other error, such as a broken constraint, stays as it is. */
export function explainFault(error: unknown, location: string): unknown {
  const { code = '', severity } = error as { code?: string; severity?: string };
  const fault = (name: string, text: string) =>
    new CensusError(name, `The database at ${location} ${text} (${messageOf(error) || code}).`, {
      cause: error,
    });

  if (code === '53100') return fault('store_full', 'has no disk space left');
  if (code === '25006' || code === '42501') return fault('store_read_only', 'cannot be written');
  if (code === 'XX001' || code === 'XX002') return fault('store_corrupt', 'is damaged');
  // Only the server's own errors have a severity; the others come from the connection.
  if (!severity || severity === 'FATAL' || NOT_NOW.test(code))
    return fault('store_unavailable', 'is not available');
  return error;
}
