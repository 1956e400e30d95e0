// This entry loads before every tool call, so it imports no other package.
export { storeStamp } from './cache.ts';
export { HOOK_CLIENTS, type HookClient, isHookClient } from './clients/index.ts';
export type { HookOptions, SurveyRequest } from './options.ts';
export { type HookAnswer, runHook } from './run.ts';
export type { ServerVerdict, Verdicts } from './verdicts.ts';
