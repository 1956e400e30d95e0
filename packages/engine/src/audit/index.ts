export { type Auditor, type AuditorOptions, createAuditor, type PackageChecker } from './auditor.ts';
export { buildReport, exitCodeOf, isActive, type ReportParts, summarize } from './report.ts';
export type { AuditRequest, LocalKnowledge, ResolveRequest, StampRequest } from './request.ts';
export { type AuditFilesRequest, auditFiles, lacksEvidence } from './run.ts';
