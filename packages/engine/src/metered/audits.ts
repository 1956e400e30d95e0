import {
  type AuditEntry,
  type AuditReport,
  isCensusError,
  type ResolveReport,
  type ServerEntry,
} from '@census/core';
import { type AuditRecord, type Caller, type Evaluation, identityOf, type Meter } from '@census/meter';
import { configDigest } from '@census/resolve';
import type { Auditor, AuditRequest, ResolveRequest } from '../audit/index.ts';
import { auditId, correlationId } from './ids.ts';

export interface MeteredAuditorOptions {
  auditor: Auditor;
  meter: Meter;
  now: () => number;
  /** For each caller. Beyond it an audit is made from the facts that are held. Default: 60. */
  refreshesPerHour?: number;
  /** Computes a config's digest. Default: on this thread. */
  digestOf?: (entries: ServerEntry[]) => string | Promise<string>;
}

export interface MeteredAuditor {
  audit(caller: Caller, request: AuditRequest): Promise<AuditReport>;
  resolve(caller: Caller, request: ResolveRequest): Promise<ResolveReport>;
}

/** The charge comes last, so a refused or failed audit costs nothing; and no report leaves without its charge. */
export function createMeteredAuditor(options: MeteredAuditorOptions): MeteredAuditor {
  const { auditor, meter, now, refreshesPerHour = 60, digestOf = configDigest } = options;
  const mayRefresh = (caller: Caller) =>
    meter.take({ name: 'refresh', capacity: refreshesPerHour, periodMs: 3_600_000 }, identityOf(caller)).then(
      () => true,
      (error) => {
        if (isCensusError(error) && error.code === 'rate_limited') return false;
        throw error;
      },
    );

  return {
    async audit(caller, request) {
      await meter.admitAudit(caller, request.entries.length, () => digestOf(request.entries));
      const refresh = request.refresh ? await mayRefresh(caller) : undefined;
      const report =
        refresh === undefined
          ? await auditor.audit(request)
          : { ...(await auditor.audit({ ...request, refresh })), refreshed: refresh };
      const record = recordOf(report, now());
      const state = await meter.settleAudit(caller, record);
      if (!caller.key) return { ...report, meter: state };
      const id = record.correlationId;
      const entries = report.entries.map((entry, position) => ({
        ...entry,
        audit_id: auditId(id, position),
      }));
      return { ...report, entries, meter: state, correlation_id: id };
    },
    async resolve(caller, request) {
      await meter.admitResolve(caller, request.entries.length);
      return auditor.resolve(request);
    },
  };
}

function recordOf(
  { config_digest, policy, summary, exit_code, entries }: AuditReport,
  at: number,
): AuditRecord {
  return {
    correlationId: correlationId(at),
    at,
    configDigest: config_digest,
    policy,
    summary,
    exitCode: exit_code,
    evaluations: entries.map(evaluationOf),
  };
}

function evaluationOf(entry: AuditEntry): Evaluation {
  return {
    alias: entry.alias,
    serverName: entry.server_name,
    version: entry.version,
    decision: entry.decision,
    reasons: entry.reasons.map(({ code }) => code),
    factsDigest: entry.facts_digest,
    decisionInputDigest: entry.decision_input_digest,
  };
}
