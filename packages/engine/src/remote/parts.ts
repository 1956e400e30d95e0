import { type AuditReport, isCensusError, type ServerEntry } from '@census/core';

const USUAL_LIMIT = 100;

/** Audits entries in as few requests as the server's limit allows. The reports are in the entries' order. */
export async function auditInParts(
  entries: ServerEntry[],
  send: (part: ServerEntry[]) => Promise<AuditReport>,
): Promise<AuditReport[]> {
  const reports: AuditReport[] = [];
  let size = USUAL_LIMIT;
  for (let done = 0; done < entries.length; ) {
    const part = entries.slice(done, done + size);
    try {
      reports.push(await send(part));
      done += part.length;
    } catch (error) {
      const limit = entryLimitOf(error, entries.length);
      if (limit === null || limit >= part.length) throw error;
      size = limit;
    }
  }
  return reports;
}

/** The size of the parts that the server would take, if that is what it objected to. */
function entryLimitOf(error: unknown, total: number): number | null {
  if (!isCensusError(error)) return null;
  const { limit, reason, daily_limit: configsPerDay } = error.details;
  if (typeof limit !== 'number' || !Number.isInteger(limit) || limit < 1) return null;
  if (error.code === 'too_many_entries') return limit;
  // Parts that cannot all be sent today would only use up the day's allowance.
  return reason === 'keyless_config_too_large' && total <= limit * Number(configsPerDay) ? limit : null;
}
