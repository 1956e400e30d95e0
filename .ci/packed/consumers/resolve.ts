import {
  createMemoryLookup,
  identifyLaunch,
  type Launch,
  type Resolution,
  resolveEntry,
  type ServerEntry,
} from '@census/resolve';

export const launches: Launch[] = [
  identifyLaunch({ command: 'npx', args: ['a'] }),
  identifyLaunch({ url: 'https://a.example' }),
];
export const resolveAlone = (entry: ServerEntry): Resolution => resolveEntry(entry, createMemoryLookup([]));
