export { projectAuditFindings, scanFindings } from './audit.ts';
export { checkFindings } from './check.ts';
export { tally } from './tally.ts';
