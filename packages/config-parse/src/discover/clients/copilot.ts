import type { ClientDescriptor } from './descriptor.ts';

export const copilot = {
  name: 'Copilot CLI',
  program: 'copilot',
  switches: ['disabled'],
  own: { folder: '.copilot', variable: 'COPILOT_HOME' },
  systemFolder: { linux: 'etc/github-copilot', darwin: 'etc/github-copilot' },
  project: ['.github/mcp.json', '.github/agents/*.md'],
  user: ({ own }) => [[own, 'mcp-config.json']],
  plugin: ['plugin.json', '.plugin/plugin.json', '.github/plugin/plugin.json'],
  named: ['mcp-config.json'],
  alsoReadBy: { 'mcp-config.json': ['vscode'] },
  hook: {
    project: '.github/hooks/census.json',
    user: 'hooks/census.json',
    versioned: true,
    items(command, timeoutSec) {
      // PowerShell reads a line that starts with a quote as a string, not as a command.
      const powershell = /^["']/.test(command) ? `& ${command}` : command;
      const item = { type: 'command', bash: command, powershell, timeoutSec };
      // Copilot denies a call whose hook cannot start. The matcher keeps its own tools out of that.
      return { sessionStart: item, preToolUse: { matcher: '.+-.+', ...item } };
    },
  },
} satisfies ClientDescriptor;
