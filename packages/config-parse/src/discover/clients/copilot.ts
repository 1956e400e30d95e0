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
    system: 'policy.d/census.json',
    versioned: true,
    nextStep: "Copilot runs a project's hooks only in a folder that you trust.",
    items(command, timeoutSec) {
      // PowerShell reads a line that starts with a quote as a string, not as a command.
      const powershell = /^["']/.test(command) ? `& ${command}` : command;
      const item = { type: 'command', bash: command, powershell, timeoutSec };
      // Copilot denies a call whose hook cannot start. The matcher keeps its own tools out of that:
      // only an MCP tool's name has a dash, or was cut to 64 characters.
      const preToolUse = { matcher: '.+-.+|.{64}', ...item };
      return { sessionStart: { ...item, env: { CENSUS_HOOK_PROGRESS: '1' } }, preToolUse };
    },
  },
} satisfies ClientDescriptor;
