export {
  CLIENT_TIMEOUT_SECONDS,
  type HookScope,
  type InstallOptions,
  type InstallResult,
  installedHooks,
  installHook,
  type Machine,
  uninstallHook,
} from '@census/engine/hooks';
