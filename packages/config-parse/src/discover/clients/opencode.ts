import type { ClientDescriptor } from './descriptor.ts';

export const opencode = {
  name: 'OpenCode',
  program: 'opencode',
  switches: ['enabled', 'disabled'],
  variables: ['OPENCODE_CONFIG', 'OPENCODE_CONFIG_DIR'],
  systemFolder: {
    linux: 'etc/opencode',
    darwin: 'Library/Application Support/opencode',
    win32: 'ProgramData/opencode',
  },
  project: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'],
  user: ({ home, config, fromEnv }) => [
    [config, 'opencode/config.json', 'opencode/opencode.json', 'opencode/opencode.jsonc'],
    [fromEnv('OPENCODE_CONFIG')],
    [home, '.opencode/opencode.json', '.opencode/opencode.jsonc'],
    [fromEnv('OPENCODE_CONFIG_DIR'), 'opencode.json', 'opencode.jsonc'],
  ],
  system: ['opencode.json', 'opencode.jsonc'],
} satisfies ClientDescriptor;
