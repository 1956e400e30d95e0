import { amp } from './amp.ts';
import { claudeCode } from './claude-code.ts';
import { claudeDesktop } from './claude-desktop.ts';
import { cline } from './cline.ts';
import { codex } from './codex.ts';
import { continueDev } from './continue.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import type { ClientDescriptor } from './descriptor.ts';
import { gemini } from './gemini.ts';
import { goose } from './goose.ts';
import { kiro } from './kiro.ts';
import { opencode } from './opencode.ts';
import { roo } from './roo.ts';
import { vscode } from './vscode.ts';
import { windsurf } from './windsurf.ts';
import { zed } from './zed.ts';

// Configs are reported in this order.
const DESCRIPTORS = {
  'claude-code': claudeCode,
  'claude-desktop': claudeDesktop,
  cursor,
  vscode,
  copilot,
  codex,
  gemini,
  windsurf,
  cline,
  zed,
  opencode,
  roo,
  kiro,
  continue: continueDev,
  goose,
  amp,
};

export type Client = keyof typeof DESCRIPTORS;

/** A client that can run a hook. */
export type HookClient = {
  [Id in Client]: (typeof DESCRIPTORS)[Id] extends { hook: object } ? Id : never;
}[Client];

/** Every MCP client that Census knows. Each other list of clients, files or variables is made from this. */
export const CLIENTS: Record<Client, ClientDescriptor> = DESCRIPTORS;

export const CLIENT_IDS = Object.keys(CLIENTS) as Client[];

export const HOOKED_CLIENTS = CLIENT_IDS.filter((client) => CLIENTS[client].hook) as HookClient[];

/** The variables that change which configs are found. */
export const CLIENT_VARIABLES: string[] = [
  ...['HOME', 'USERPROFILE', 'XDG_CONFIG_HOME', 'APPDATA', 'LOCALAPPDATA', 'CENSUS_SYSTEM_ROOT'],
  ...Object.values(CLIENTS).flatMap(({ own, variables = [] }) =>
    own?.variable ? [own.variable, ...variables] : variables,
  ),
];
