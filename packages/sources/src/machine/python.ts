export {
  isPublicIndex,
  type PythonSettings,
  projectPythonSettings,
  readPythonSettings,
} from '../python/settings.ts';
export { installedTool } from './uv-tools.ts';
