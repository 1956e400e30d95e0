// A hook loads this before every tool call, so it imports nothing of the parser.
export {
  CLIENT_IDS,
  CLIENT_VARIABLES,
  CLIENTS,
  type Client,
  HOOKED_CLIENTS,
  type HookClient,
} from './all.ts';
export type { ClientDescriptor, HookRegistration } from './descriptor.ts';
export { type ClientMachine, ownFolder, systemFolder } from './folders.ts';
