import { type ClientDescriptor, groupedHooks } from './descriptor.ts';

export const codex = {
  name: 'Codex',
  program: 'codex',
  switches: ['enabled'],
  own: { folder: '.codex', variable: 'CODEX_HOME' },
  systemFolder: { linux: 'etc/codex', darwin: 'etc/codex' },
  project: ['.codex/config.toml'],
  user: ({ own }) => [[own, 'config.toml', '*.config.toml']],
  system: ['config.toml', 'managed_config.toml'],
  plugin: ['.codex-plugin/plugin.json'],
  hook: {
    project: '.codex/hooks.json',
    user: 'hooks.json',
    system: 'hooks.json',
    items: groupedHooks('PreToolUse', 'mcp__.*|(read|list)_mcp_resource.*'),
    needsExitTwo: true,
    nextStep: 'Codex runs a new or changed hook only after you trust it in /hooks.',
  },
} satisfies ClientDescriptor;
