import type { ClientDescriptor } from './descriptor.ts';

export const goose = {
  name: 'Goose',
  switches: ['enabled'],
  user: ({ config, roaming }) => [
    [config, 'goose/config.yaml'],
    [roaming, 'Block/goose/config/config.yaml'],
  ],
} satisfies ClientDescriptor;
