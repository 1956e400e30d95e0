import { join, resolve } from 'node:path';
import type { Client, DiscoverOptions } from './types.ts';

/** A path pattern, and the clients that read what fits it. */
export type Place = [pattern: string, ...clients: Client[]];

/** Places below one folder. */
export type Area = [base: string | undefined, places: Place[]];

export const PROJECT_PLACES: Place[] = [
  ['.mcp.json', 'claude-code', 'copilot', 'vscode'],
  ['.claude/agents/*.md', 'claude-code'],
  ['.cursor/mcp.json', 'cursor'],
  ['.vscode/mcp.json', 'vscode'],
  ['.vscode/settings.json', 'vscode', 'amp'],
  ['.devcontainer.json', 'vscode'],
  ['.devcontainer/devcontainer.json', 'vscode'],
  ['.devcontainer/*/devcontainer.json', 'vscode'],
  ['.github/mcp.json', 'copilot'],
  ['.github/agents/*.md', 'copilot'],
  ['.codex/config.toml', 'codex'],
  ['.gemini/settings.json', 'gemini'],
  ['.zed/settings.json', 'zed'],
  ['opencode.json', 'opencode'],
  ['opencode.jsonc', 'opencode'],
  ['.opencode/opencode.json', 'opencode'],
  ['.opencode/opencode.jsonc', 'opencode'],
  ['.roo/mcp.json', 'roo'],
  ['.kiro/settings/mcp.json', 'kiro'],
  ['.kiro/agents/*.json', 'kiro'],
  ['.continue/mcpServers/*.json', 'continue'],
  ['.continue/mcpServers/*.yaml', 'continue'],
  ['.continue/mcpServers/*.yml', 'continue'],
  ['.amp/settings.json', 'amp'],
  ['.amp/settings.jsonc', 'amp'],
  ['.agents/skills/*/mcp.json', 'amp'],
];

/** What makes a folder a plugin or an extension. */
export const PLUGIN_PLACES: Place[] = [
  ['.claude-plugin/plugin.json', 'claude-code'],
  ['.codex-plugin/plugin.json', 'codex'],
  ['.cursor-plugin/plugin.json', 'cursor'],
  ['gemini-extension.json', 'gemini'],
];

/** Looked for only in a folder that the user named, as no client loads them from a project. */
export const NAMED_FOLDER_PLACES: Place[] = [
  ['mcp.json'],
  ['mcp_config.json', 'windsurf'],
  ['mcp-config.json', 'copilot'],
  ['mcp_settings.json', 'roo'],
  ['cline_mcp_settings.json', 'cline'],
  ['claude_desktop_config.json', 'claude-desktop'],
  ['.claude.json', 'claude-code'],
];

const EDITOR_PLACES: Place[] = [
  ['mcp.json', 'vscode'],
  ['settings.json', 'vscode', 'amp'],
  ['profiles/*/mcp.json', 'vscode'],
  ['globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json', 'cline'],
  ['globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json', 'roo'],
];

/** The folders in which clients keep a user's files on this machine. */
export function userFolders({ home, env, cwd, platform = process.platform }: DiscoverOptions) {
  const fromEnv = (name: string): string | undefined => (env[name] ? resolve(cwd, env[name]) : undefined);
  const config = fromEnv('XDG_CONFIG_HOME') ?? join(home, '.config');
  const roaming = platform === 'win32' ? (fromEnv('APPDATA') ?? join(home, 'AppData/Roaming')) : undefined;
  return {
    fromEnv,
    config,
    roaming,
    local: platform === 'win32' ? (fromEnv('LOCALAPPDATA') ?? join(home, 'AppData/Local')) : undefined,
    app: roaming ?? (platform === 'darwin' ? join(home, 'Library/Application Support') : config),
    claude: fromEnv('CLAUDE_CONFIG_DIR') ?? join(home, '.claude'),
    claudeState: join(fromEnv('CLAUDE_CONFIG_DIR') ?? home, '.claude.json'),
    codex: fromEnv('CODEX_HOME') ?? join(home, '.codex'),
    copilot: fromEnv('COPILOT_HOME') ?? join(home, '.copilot'),
  };
}

export function userAreas(options: DiscoverOptions): Area[] {
  const { fromEnv, config, roaming, local, app, claude, claudeState, codex, copilot } = userFolders(options);
  return [
    [claudeState, [['', 'claude-code']]],
    [claude, [['agents/*.md', 'claude-code']]],
    [app, [['Claude/claude_desktop_config.json', 'claude-desktop']]],
    [local, [['Packages/Claude_*/LocalCache/Roaming/Claude/claude_desktop_config.json', 'claude-desktop']]],
    [join(app, 'Code/User'), EDITOR_PLACES],
    [join(app, 'Code - Insiders/User'), EDITOR_PLACES],
    [copilot, [['mcp-config.json', 'copilot', 'vscode']]],
    [codex, [['config.toml', 'codex']]],
    [
      options.home,
      [
        ['.cursor/mcp.json', 'cursor'],
        ['.gemini/settings.json', 'gemini'],
        ['.codeium/windsurf/mcp_config.json', 'windsurf'],
        ['.codeium/mcp_config.json', 'windsurf'],
        ['.cline/data/settings/cline_mcp_settings.json', 'cline'],
        ['.kiro/settings/mcp.json', 'kiro'],
        ['.kiro/agents/*.json', 'kiro'],
        ['.continue/config.yaml', 'continue'],
        ['.continue/config.json', 'continue'],
        ['.continue/mcpServers/*.json', 'continue'],
        ['.continue/mcpServers/*.yaml', 'continue'],
        ['.continue/mcpServers/*.yml', 'continue'],
      ],
    ],
    [
      config,
      [
        ['zed/settings.json', 'zed'],
        ['opencode/opencode.json', 'opencode'],
        ['opencode/opencode.jsonc', 'opencode'],
        ['goose/config.yaml', 'goose'],
        ['amp/settings.json', 'amp'],
        ['amp/settings.jsonc', 'amp'],
      ],
    ],
    [
      roaming,
      [
        ['Zed/settings.json', 'zed'],
        ['Block/goose/config/config.yaml', 'goose'],
        ['amp/settings.json', 'amp'],
      ],
    ],
    [fromEnv('OPENCODE_CONFIG'), [['', 'opencode']]],
    [fromEnv('CLINE_MCP_SETTINGS_PATH'), [['', 'cline']]],
    [fromEnv('AMP_SETTINGS_FILE'), [['', 'amp']]],
  ];
}

/** The folders in which an administrator puts each client's files. */
export function systemFolders({
  env,
  platform = process.platform,
  systemRoot = env.CENSUS_SYSTEM_ROOT,
}: DiscoverOptions) {
  const under = (path: string): string => resolve(systemRoot || '/', path);
  const windows = (variable: string, name: string): string =>
    systemRoot ? under(name) : (env[variable] ?? `C:\\${name}`);
  if (platform === 'win32') {
    const data = windows('ProgramData', 'ProgramData');
    const claude = join(windows('ProgramFiles', 'Program Files'), 'ClaudeCode');
    return {
      claude,
      cursor: join(data, 'Cursor'),
      gemini: join(data, 'gemini-cli'),
      opencode: join(data, 'opencode'),
      amp: join(data, 'ampcode'),
      codex: undefined,
    };
  }
  const isMac = platform === 'darwin';
  const base = under(isMac ? 'Library/Application Support' : 'etc');
  return {
    claude: join(base, isMac ? 'ClaudeCode' : 'claude-code'),
    cursor: join(base, isMac ? 'Cursor' : 'cursor'),
    gemini: join(base, isMac ? 'GeminiCli' : 'gemini-cli'),
    opencode: join(base, 'opencode'),
    amp: join(base, 'ampcode'),
    codex: under('etc/codex'),
  };
}

export function systemAreas(options: DiscoverOptions): Area[] {
  const { claude, gemini, opencode, amp, codex } = systemFolders(options);
  return [
    [claude, [['managed-mcp.json', 'claude-code']]],
    [
      gemini,
      [
        ['settings.json', 'gemini'],
        ['system-defaults.json', 'gemini'],
      ],
    ],
    [
      opencode,
      [
        ['opencode.json', 'opencode'],
        ['opencode.jsonc', 'opencode'],
      ],
    ],
    [amp, [['managed-settings.json', 'amp']]],
    [codex, [['config.toml', 'codex']]],
  ];
}
