import type { ClientDescriptor } from './descriptor.ts';

export const opencode = {
  name: 'OpenCode',
  variables: ['OPENCODE_CONFIG'],
  systemFolder: {
    linux: 'etc/opencode',
    darwin: 'Library/Application Support/opencode',
    win32: 'ProgramData/opencode',
  },
  project: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'],
  user: ({ config, fromEnv }) => [
    [config, 'opencode/opencode.json', 'opencode/opencode.jsonc'],
    [fromEnv('OPENCODE_CONFIG')],
  ],
  system: ['opencode.json', 'opencode.jsonc'],
} satisfies ClientDescriptor;
