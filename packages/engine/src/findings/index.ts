export { previewRows, versionWords } from '../update/describe.ts';
export { updateMarkdown } from '../update/markdown.ts';
export { projectAuditFindings, scanFindings } from './audit.ts';
export { checkFindings } from './check.ts';
export { tally } from './tally.ts';
