import { type ClientDescriptor, groupedHooks } from './descriptor.ts';

export const claudeCode = {
  name: 'Claude Code',
  program: 'claude',
  own: { folder: '.claude', variable: 'CLAUDE_CONFIG_DIR' },
  systemFolder: {
    linux: 'etc/claude-code',
    darwin: 'Library/Application Support/ClaudeCode',
    win32: 'Program Files/ClaudeCode',
  },
  project: ['.mcp.json', '.claude/agents/*.md'],
  user: ({ home, own, fromEnv }) => [
    [`${fromEnv('CLAUDE_CONFIG_DIR') ?? home}/.claude.json`],
    [own, 'agents/*.md'],
  ],
  system: ['managed-mcp.json'],
  plugin: ['.claude-plugin/plugin.json'],
  named: ['.claude.json'],
  alsoReadBy: { '.mcp.json': ['copilot', 'vscode'] },
  hook: {
    project: '.claude/settings.json',
    user: 'settings.json',
    system: 'managed-settings.json',
    local: '.claude/settings.local.json',
    items: groupedHooks('PreToolUse', 'mcp__.*|(Read|List)McpResource.*|^Skill$'),
    needsExitTwo: true,
    topFolderOnly: true,
  },
} satisfies ClientDescriptor;
