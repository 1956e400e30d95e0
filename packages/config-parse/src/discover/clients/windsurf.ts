import type { ClientDescriptor } from './descriptor.ts';

export const windsurf = {
  name: 'Windsurf',
  switches: ['disabled'],
  user: ({ home }) => [[home, '.codeium/windsurf/mcp_config.json', '.codeium/mcp_config.json']],
  named: ['mcp_config.json'],
} satisfies ClientDescriptor;
