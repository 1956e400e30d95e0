// How each client is started without an account, against a model at `url`.
import { join } from 'node:path';
import type { Sandbox } from '@census/testkit/programs';
import { isolatedClientsFolder } from './isolation.ts';

export interface Launch {
  command?: string;
  args?: string[];
  [field: string]: unknown;
}

export interface Driver {
  program: string[];
  env(url: string): Record<string, string>;
  /** The arguments of one session without a screen. */
  session(url: string, aliases: string[]): string[];
  /** The files of a user who has set the client up and trusts the project. */
  settings(box: Sandbox): Record<string, unknown>;
  /** The project's config, the user's, and the text of a config with these servers. */
  projectFile: string;
  userFile: string;
  config(servers: Record<string, Launch>): unknown;
}

const installed = (path: string) => join(isolatedClientsFolder(), 'node_modules', path);
const mcpServers = (servers: Record<string, Launch>) => ({ mcpServers: servers });

export const codexServers = (servers: Record<string, object>) =>
  Object.entries(servers)
    .flatMap(([alias, fields]) => [
      `[mcp_servers.${JSON.stringify(alias)}]`,
      ...Object.entries(fields).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
      '',
    ])
    .join('\n');

export const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false },
};

export const DRIVERS = {
  'claude-code': {
    // The launcher relies on an install script.
    program: [installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`)],
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // Without these two, MCP tools are deferred or slow servers are missing.
      ENABLE_TOOL_SEARCH: 'false',
      MCP_CONNECTION_NONBLOCKING: 'false',
    }),
    session: (_, aliases) => [
      ...['-p', 'go', '--allowedTools', 'Skill'],
      ...aliases.flatMap((alias) => `mcp__${alias.replace(/[^\w-]/g, '_')}__ping,mcp__${alias}`),
    ],
    settings: ({ project }) => ({
      '../home/.claude.json': { projects: { [project]: { hasTrustDialogAccepted: true } } },
    }),
    projectFile: '.mcp.json',
    userFile: '../home/.claude.json',
    config: mcpServers,
  },
  codex: {
    program: [process.execPath, installed('@openai/codex/bin/codex.js')],
    env: () => ({ MOCK_KEY: 'dummy' }),
    session: (url) => [
      'exec',
      ...['-c', 'model="mock"', '-c', 'model_provider="mock"', '-c', 'analytics.enabled=false', '-c'],
      `model_providers.mock={name="mock",base_url="${url}/v1",env_key="MOCK_KEY",wire_api="responses"}`,
      'go',
    ],
    settings: ({ project }) => ({
      '../home/.codex/config.toml': `[projects."${project}"]\ntrust_level = "trusted"\n`,
    }),
    projectFile: '.codex/config.toml',
    userFile: '../home/.codex/config.toml',
    // Codex does not wait for a server that is not required.
    config: (servers) =>
      codexServers(
        Object.fromEntries(
          Object.entries(servers).map(([alias, launch]) => [
            alias,
            { default_tools_approval_mode: 'approve', required: true, startup_timeout_sec: 60, ...launch },
          ]),
        ),
      ),
  },
  gemini: {
    program: [process.execPath, installed('.bin/gemini')],
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'dummy', GEMINI_CLI_NO_RELAUNCH: 'true' }),
    session: () => ['-m', 'gemini-2.5-flash', '--yolo', '-p', 'go'],
    settings: ({ project }) => ({
      '../home/.gemini/settings.json': GEMINI_SETTINGS,
      '../home/.gemini/trustedFolders.json': { [project]: 'TRUST_FOLDER' },
    }),
    projectFile: '.gemini/settings.json',
    userFile: '../home/.gemini/settings.json',
    config: mcpServers,
  },
  copilot: {
    program: [process.execPath, installed('.bin/copilot')],
    env: (url) => ({
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'gpt-4.1',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      // It unpacks 235 MB there at its first start.
      XDG_CACHE_HOME: installed('.unpacked'),
    }),
    session: () => ['-p', 'go', '--allow-all-tools'],
    settings: ({ project }) => ({ '../home/.copilot/config.json': { trustedFolders: [project] } }),
    projectFile: '.github/mcp.json',
    userFile: '../home/.copilot/mcp-config.json',
    config: mcpServers,
  },
  opencode: {
    program: [installed(`opencode-linux-${process.arch}/bin/opencode`)],
    env: (url) => ({
      ...Object.fromEntries(
        ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => [
          `OPENCODE_DISABLE_${name}`,
          '1',
        ]),
      ),
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'mock/m',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
            models: { m: {} },
          },
        },
      }),
    }),
    session: () => ['run', 'go'],
    settings: () => ({}),
    projectFile: 'opencode.json',
    userFile: '../home/.config/opencode/opencode.json',
    config: (servers) => ({
      mcp: Object.fromEntries(
        Object.entries(servers).map(([alias, { command, args = [], ...rest }]) => [
          alias,
          command ? { type: 'local', command: [command, ...args], ...rest } : rest,
        ]),
      ),
    }),
  },
} satisfies Record<string, Driver>;

export type ClientName = keyof typeof DRIVERS;

export const CLIENT_NAMES = Object.keys(DRIVERS) as ClientName[];
