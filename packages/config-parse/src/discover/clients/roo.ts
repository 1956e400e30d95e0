import { type ClientDescriptor, inEditor } from './descriptor.ts';

export const roo = {
  name: 'Roo Code',
  switches: ['disabled'],
  project: ['.roo/mcp.json'],
  user: ({ app }) => inEditor(app, 'globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json'),
  named: ['mcp_settings.json'],
} satisfies ClientDescriptor;
