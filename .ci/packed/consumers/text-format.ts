import { type AuditReport, auditFindings, formatAuditText, formatSarif } from '@census/text-format';

export const text = (report: AuditReport): string => formatAuditText(report);
export const sarif = (report: AuditReport): string =>
  formatSarif(auditFindings(report), { toolName: 'linter', toolVersion: '1.0.0' });
