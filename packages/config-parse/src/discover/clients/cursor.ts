import type { ClientDescriptor } from './descriptor.ts';

export const cursor = {
  name: 'Cursor',
  projectFolder: '${workspaceFolder}',
  own: { folder: '.cursor' },
  systemFolder: {
    linux: 'etc/cursor',
    darwin: 'Library/Application Support/Cursor',
    win32: 'ProgramData/Cursor',
  },
  project: ['.cursor/mcp.json'],
  user: ({ own }) => [[own, 'mcp.json']],
  plugin: ['.cursor-plugin/plugin.json'],
  hook: {
    project: '.cursor/hooks.json',
    user: 'hooks.json',
    system: 'hooks.json',
    versioned: true,
    items: (command, timeout) => ({
      sessionStart: { command, timeout },
      beforeMCPExecution: { command, timeout },
    }),
    nextStep: 'Cursor runs project hooks only in a trusted workspace.',
  },
} satisfies ClientDescriptor;
