export type { AuditEntry, AuditReport, AuditRun } from '@census/core';
export { dependencyWords } from './dependency-words.ts';
export { formatAnnotations } from './findings/annotations.ts';
export { type AuditSource, auditFindings } from './findings/audit.ts';
export type {
  Examined,
  FindingsReport,
  FormatOptions,
  Level,
  LocatedFinding,
  Place,
  Problem,
  RuleText,
} from './findings/findings.ts';
export { formatMarkdown } from './findings/markdown.ts';
/** @internal */
export { markdownCode, markdownText } from './findings/markdown-escape.ts';
export { formatSarif, type SarifOptions } from './findings/sarif.ts';
export type { AuditText, AuditTextEntry } from './text/audit-text.ts';
export { formatAuditText } from './text/format.ts';
export { parseAuditText } from './text/parse.ts';
