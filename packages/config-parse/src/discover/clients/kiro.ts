import type { ClientDescriptor } from './descriptor.ts';

export const kiro = {
  name: 'Kiro',
  switches: ['disabled'],
  project: ['.kiro/settings/mcp.json', '.kiro/agents/*.json'],
  user: ({ home }) => [[home, '.kiro/settings/mcp.json', '.kiro/agents/*.json']],
} satisfies ClientDescriptor;
