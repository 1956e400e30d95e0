import { type ClientDescriptor, inEditor } from './descriptor.ts';

export const cline = {
  name: 'Cline',
  switches: ['disabled'],
  variables: ['CLINE_MCP_SETTINGS_PATH'],
  user: ({ home, app, fromEnv }) => [
    ...inEditor(app, 'globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json'),
    [home, '.cline/data/settings/cline_mcp_settings.json'],
    [fromEnv('CLINE_MCP_SETTINGS_PATH')],
  ],
  named: ['cline_mcp_settings.json'],
} satisfies ClientDescriptor;
