import type { HookClient } from '@census/config-parse/clients';
import type { Protocol } from '../protocol.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';

export type { HookClient };

/** One for each client whose descriptor has a `hook`. */
export const PROTOCOLS: Record<HookClient, Protocol> = {
  'claude-code': claudeCode,
  cursor,
  codex,
  copilot,
  gemini,
};

export const HOOK_CLIENTS = Object.keys(PROTOCOLS) as readonly HookClient[];

export function isHookClient(name: unknown): name is HookClient {
  return HOOK_CLIENTS.includes(name as HookClient);
}
