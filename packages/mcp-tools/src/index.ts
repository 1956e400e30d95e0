export { auditTool } from './audit.ts';
export { driftTools } from './drift.ts';
export { localTools } from './local.ts';
export { type QueryBackend, queryTools } from './query.ts';
export { type ScanBackend, scanTools } from './scan.ts';
export { createToolServer, type ToolServerOptions } from './server.ts';
export type { CensusTool, ToolAnswer } from './tool.ts';
