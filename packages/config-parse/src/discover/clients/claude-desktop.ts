import type { ClientDescriptor } from './descriptor.ts';

export const claudeDesktop = {
  name: 'Claude Desktop',
  user: ({ app, local }) => [
    [app, 'Claude/claude_desktop_config.json'],
    [local, 'Packages/Claude_*/LocalCache/Roaming/Claude/claude_desktop_config.json'],
  ],
  named: ['claude_desktop_config.json'],
} satisfies ClientDescriptor;
