// What this machine's runners would do. The readers of TOML and YAML are loaded only for a launch that needs them.

export { isTooLarge, readSmallFile } from '../npm-config/files.ts';
export { npmProjectFolders } from '../npm-config/project.ts';
export { findProgram, withoutOwnCredentials } from '../programs.ts';
export { type InstalledCopy, installedTree } from './installed-tree.ts';
export { copyIn, findShadow, globalFolder, npmSpecOf, npxFolder } from './npm-copies.ts';
export {
  codeSettingsIn,
  findRuntime,
  type NpmProject,
  npmSelection,
  readNpmProject,
} from './npm-settings.ts';

export const loadNpmPicker = () => import('../npm/pick.ts');
export const loadRunnerFiles = () => import('./other-runners.ts');
export const loadPython = () => import('./python.ts');
