import { type ClientDescriptor, groupedHooks } from './descriptor.ts';

export const gemini = {
  name: 'Gemini CLI',
  program: 'gemini',
  own: { folder: '.gemini', variable: 'GEMINI_CLI_HOME', namesHome: true },
  systemFolder: {
    linux: 'etc/gemini-cli',
    darwin: 'Library/Application Support/GeminiCli',
    win32: 'ProgramData/gemini-cli',
  },
  project: ['.gemini/settings.json'],
  user: ({ own }) => [[own, 'settings.json']],
  system: ['settings.json', 'system-defaults.json'],
  plugin: ['gemini-extension.json'],
  hook: {
    project: '.gemini/settings.json',
    user: 'settings.json',
    system: 'settings.json',
    // The matcher also fits within `read_mcp_resource`.
    items: groupedHooks('BeforeTool', 'mcp_.*', 1000),
    topFolderOnly: true,
  },
} satisfies ClientDescriptor;
