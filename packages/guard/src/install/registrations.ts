import { join } from 'node:path';
import { CensusError } from '@census/core';
import type { HookClient } from '../hook/index.ts';

export type HookScope = 'project' | 'user' | 'system';

export interface Machine {
  project: string;
  home: string;
  env: Record<string, string | undefined>;
  platform?: NodeJS.Platform;
}

interface Registration {
  project: string;
  /** The user's folder, the variable that moves it, and the file in it. */
  user: [folder: string, variable: string | null, file: string];
  /** The folder on Linux, on macOS and on Windows, and the file in it. */
  system?: [linux: string, darwin: string, win32: string, file: string];
  /** The file needs `"version": 1`. */
  versioned?: true;
  /** The item to add under each event. */
  items(command: string): Record<string, object>;
}

/** What the client allows the hook. The hook's own deadline is shorter. */
export const CLIENT_TIMEOUT_SECONDS = 30;

function grouped(callEvent: string, matcher: string, timeout: number): Registration['items'] {
  return (command) => {
    const hooks = [{ type: 'command', command, timeout }];
    return { SessionStart: { hooks }, [callEvent]: { matcher, hooks } };
  };
}

export const REGISTRATIONS: Record<HookClient, Registration> = {
  'claude-code': {
    project: '.claude/settings.json',
    user: ['.claude', 'CLAUDE_CONFIG_DIR', 'settings.json'],
    system: ['claude-code', 'ClaudeCode', 'Program Files/ClaudeCode', 'managed-settings.json'],
    items: grouped('PreToolUse', 'mcp__.*', CLIENT_TIMEOUT_SECONDS),
  },
  cursor: {
    project: '.cursor/hooks.json',
    user: ['.cursor', null, 'hooks.json'],
    system: ['cursor', 'Cursor', 'ProgramData/Cursor', 'hooks.json'],
    versioned: true,
    items(command) {
      const item = { command, timeout: CLIENT_TIMEOUT_SECONDS };
      return { sessionStart: item, beforeMCPExecution: item };
    },
  },
  codex: {
    project: '.codex/hooks.json',
    user: ['.codex', 'CODEX_HOME', 'hooks.json'],
    items: grouped('PreToolUse', 'mcp__.*', CLIENT_TIMEOUT_SECONDS),
  },
  copilot: {
    project: '.github/hooks/census.json',
    user: ['.copilot', 'COPILOT_HOME', 'hooks/census.json'],
    versioned: true,
    items(command) {
      // PowerShell reads a line that starts with a quote as a string, not as a command.
      const powershell = /^["']/.test(command) ? `& ${command}` : command;
      const item = { type: 'command', bash: command, powershell, timeoutSec: CLIENT_TIMEOUT_SECONDS };
      // Copilot denies a call whose hook cannot start. The matcher keeps its own tools out of that.
      return { sessionStart: item, preToolUse: { matcher: '.+-.+', ...item } };
    },
  },
  gemini: {
    project: '.gemini/settings.json',
    user: ['.gemini', null, 'settings.json'],
    system: ['gemini-cli', 'GeminiCli', 'ProgramData/gemini-cli', 'settings.json'],
    items: grouped('BeforeTool', 'mcp_.*', CLIENT_TIMEOUT_SECONDS * 1000),
  },
};

/** The file in which a client looks for hooks. */
export function hookSettingsPath(client: HookClient, scope: HookScope, machine: Machine): string {
  const { project, user, system } = REGISTRATIONS[client];
  const { env, platform = process.platform } = machine;
  if (scope === 'project') return join(machine.project, project);
  if (scope === 'user') return join(env[user[1] ?? ''] || join(machine.home, user[0]), user[2]);
  if (!system) {
    throw new CensusError(
      'no_system_hooks',
      `${client} documents no system-wide hook file. Use --scope user.`,
    );
  }
  const [linux, darwin, win32, file] = system;
  const folder =
    platform === 'win32'
      ? win32
      : platform === 'darwin'
        ? `Library/Application Support/${darwin}`
        : `etc/${linux}`;
  return join(env.CENSUS_SYSTEM_ROOT || (platform === 'win32' ? 'C:\\' : '/'), folder, file);
}
