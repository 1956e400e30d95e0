export { censusWords, shellLine } from './command.ts';
export {
  type InstallOptions,
  type InstallResult,
  installedHooks,
  installHook,
  uninstallHook,
} from './install.ts';
export { CLIENT_TIMEOUT_SECONDS, type HookScope, type Machine } from './registrations.ts';
