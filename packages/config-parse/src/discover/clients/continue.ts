import type { ClientDescriptor } from './descriptor.ts';

const SERVER_FILES = ['json', 'yaml', 'yml'].map((ending) => `.continue/mcpServers/*.${ending}`);

export const continueDev = {
  name: 'Continue',
  project: SERVER_FILES,
  user: ({ home }) => [[home, '.continue/config.yaml', '.continue/config.json', ...SERVER_FILES]],
} satisfies ClientDescriptor;
