import type { ClientDescriptor } from './descriptor.ts';

export const zed = {
  name: 'Zed',
  switches: ['enabled'],
  project: ['.zed/settings.json'],
  user: ({ config, roaming }) => [
    [config, 'zed/settings.json'],
    [roaming, 'Zed/settings.json'],
  ],
} satisfies ClientDescriptor;
