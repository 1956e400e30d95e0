import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { objectOf, textOf } from '../json.ts';
import { foldersUp, isTooLarge, readSmallFile } from '../npm-config/files.ts';
import { scopeOf } from '../npm-config/user.ts';

/** What a file of the project makes yarn, pnpm or bun do. */
export interface RunnerFile {
  file: string;
  registry: string | undefined;
  /** The settings that load code besides the package. */
  codeSettings: string[];
}

const urlOf = (value: unknown) => textOf(value, 4096) ?? textOf(objectOf(value).url, 4096);

type Read = (text: string, scope: string) => Omit<RunnerFile, 'file'>;

const READERS: Record<string, [file: string, read: Read]> = {
  yarn: [
    '.yarnrc.yml',
    (text, scope) => {
      const settings = objectOf(parseYaml(text));
      const scoped = objectOf(objectOf(settings.npmScopes)[scope.slice(1)]);
      return {
        registry: urlOf(scoped.npmRegistryServer ?? settings.npmRegistryServer),
        codeSettings: ['yarnPath', 'plugins', 'injectEnvironmentFiles'].filter((key) => settings[key]),
      };
    },
  ],
  pnpm: [
    'pnpm-workspace.yaml',
    (text, scope) => {
      const settings = objectOf(parseYaml(text));
      const registries = objectOf(settings.registries);
      return {
        registry: urlOf(registries[scope] ?? registries.default ?? settings.registry),
        codeSettings: ['nodeOptions', 'scriptShell'].filter((key) => settings[key]),
      };
    },
  ],
  bun: [
    'bunfig.toml',
    (text, scope) => {
      const settings = parseToml(text);
      const install = objectOf(settings.install);
      const scopes = objectOf(install.scopes);
      return {
        registry: urlOf(scopes[scope] ?? scopes[scope.slice(1)] ?? install.registry),
        codeSettings: settings.preload ? ['preload'] : [],
      };
    },
  ],
};

/** The runner's own settings files from `cwd` up to the user's home, read as data. */
export function runnerFiles(runner: string, cwd: string, home: string, packageName: string): RunnerFile[] {
  const family = runner.startsWith('pnp') ? 'pnpm' : (/^(?:yarn|bun)/.exec(runner)?.[0] ?? '');
  const [file, read] = READERS[family] ?? [];
  if (!file || !read) return [];
  const unread = { file, registry: undefined, codeSettings: ['settings that could not be read'] };
  return foldersUp(cwd).flatMap((folder) => {
    if (folder === home) return [];
    if (isTooLarge(join(folder, file))) return unread;
    const text = readSmallFile(join(folder, file));
    try {
      return text === undefined ? [] : { file, ...read(text, scopeOf(packageName) ?? '') };
    } catch {
      // The runner's own parser may be more forgiving.
      return unread;
    }
  });
}
