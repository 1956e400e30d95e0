import { type ClientDescriptor, inEditor } from './descriptor.ts';

export const vscode = {
  name: 'VS Code',
  projectFolder: '${workspaceFolder}',
  project: [
    '.vscode/mcp.json',
    '.vscode/settings.json',
    '*.code-workspace',
    '.devcontainer.json',
    '.devcontainer/devcontainer.json',
    '.devcontainer/*/devcontainer.json',
  ],
  user: ({ app }) => inEditor(app, 'mcp.json', 'settings.json', 'profiles/*/mcp.json'),
  alsoReadBy: { 'settings.json': ['amp'] },
} satisfies ClientDescriptor;
