import type { ClientDescriptor } from './descriptor.ts';

export const amp = {
  name: 'Amp',
  variables: ['AMP_SETTINGS_FILE'],
  systemFolder: {
    linux: 'etc/ampcode',
    darwin: 'Library/Application Support/ampcode',
    win32: 'ProgramData/ampcode',
  },
  project: ['.amp/settings.json', '.amp/settings.jsonc', '.agents/skills/*/mcp.json'],
  user: ({ config, roaming, fromEnv }) => [
    [config, 'amp/settings.json', 'amp/settings.jsonc'],
    [roaming, 'amp/settings.json'],
    [fromEnv('AMP_SETTINGS_FILE')],
  ],
  system: ['managed-settings.json'],
} satisfies ClientDescriptor;
