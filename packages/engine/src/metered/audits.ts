import type { AuditEntry, AuditReport, ResolveReport } from '@census/core';
import type { AuditRecord, Caller, Evaluation, Meter } from '@census/meter';
import { configDigest } from '@census/resolve';
import type { Auditor, AuditRequest, ResolveRequest } from '../audit/index.ts';
import { auditId, correlationId } from './ids.ts';

export interface MeteredAuditorOptions {
  auditor: Auditor;
  meter: Meter;
  now: () => number;
}

export interface MeteredAuditor {
  audit(caller: Caller, request: AuditRequest): Promise<AuditReport>;
  resolve(caller: Caller, request: ResolveRequest): Promise<ResolveReport>;
}

/** The charge comes last, so a refused or failed audit costs nothing; and no report leaves without its charge. */
export function createMeteredAuditor({ auditor, meter, now }: MeteredAuditorOptions): MeteredAuditor {
  return {
    async audit(caller, request) {
      await meter.admitAudit(caller, request.entries.length, () => configDigest(request.entries));
      const report = await auditor.audit(request);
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
