import { join, resolve } from 'node:path';
import type { Selection } from '@census/core';
import { parse as parseIni } from 'ini';
import { parse as parseToml } from 'smol-toml';
import { type JsonObject, objectOf, objectsOf, stringsOf, textOf } from '../json.ts';
import { foldersUp, readSmallFile } from '../npm-config/files.ts';
import { type Env, UPSTREAMS } from '../settings.ts';

/** What uv's or pip's settings say of where packages come from, and of which versions. */
export interface PythonSettings {
  /** The index in PyPI's place. It may hold credentials, as may the others. */
  defaultIndex: string | undefined;
  /** Indexes and folders that are searched as well. */
  otherIndexes: string[];
  selection: Selection;
}

interface Machine {
  env: Env;
  home: string;
}

/** Is it PyPI, or the mirror of it at `mirror`, which `CENSUS_PYPI_URL` names? */
export function isPublicIndex(index: string, mirror: string | undefined): boolean {
  const bare = (url: string) => url.replace(/\/\/[^/]*@/, '//').replace(/(?:\/simple)?\/*$/, '');
  return [UPSTREAMS.pypi.fallback, mirror].some((base) => base && bare(base) === bare(index));
}

function readToml(path: string | undefined): JsonObject {
  try {
    return parseToml((path && readSmallFile(path)) || '');
  } catch {
    // uv refuses such a file too, and then runs nothing.
    return {};
  }
}

const listOf = (value: unknown): string[] =>
  stringsOf([value].flat()).flatMap((text) => text.match(/\S+/g) ?? []);
const dateOf = (value: unknown) => (value instanceof Date ? value.toISOString() : textOf(value));

/** Layers from the strongest to the weakest. Lists add up; of single values the first stands. */
function merged(layers: JsonObject[]): PythonSettings {
  const first = (key: string) => layers.map((layer) => dateOf(layer[key])).find(Boolean);
  const indexes = layers.flatMap((layer) => objectsOf(layer.index));
  const selection = {
    excludeNewer: first('exclude-newer'),
    resolution: first('resolution'),
    prerelease: first('prerelease'),
  };
  return {
    defaultIndex:
      first('default-index') ?? textOf(indexes.find((index) => index.default)?.url) ?? first('index-url'),
    otherIndexes: [
      ...indexes.flatMap((index) => (index.default ? [] : listOf(index.url))),
      ...layers.flatMap((layer) => [...listOf(layer['extra-index-url']), ...listOf(layer['find-links'])]),
    ],
    selection: Object.fromEntries(Object.entries(selection).filter(([, value]) => value)),
  };
}

/** `UV_INDEX_URL` as `index-url`, and so on. */
function fromVariables(env: Env, prefix: string): JsonObject {
  const named = Object.entries(env).filter(([name]) => name.startsWith(prefix));
  const layer = Object.fromEntries(
    named.map(([name, value]) => [name.slice(prefix.length).toLowerCase().replaceAll('_', '-'), value]),
  );
  return { ...layer, index: listOf(layer.index).map((text) => ({ url: text.replace(/^[\w-]+=/, '') })) };
}

/** pip's files are INI, but a value may go on over indented lines, `:` may stand for `=`, and `_` for `-`. */
function readPipFile(path: string | undefined): JsonObject {
  const text = ((path && readSmallFile(path)) || '')
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]+(?=\w+:\/\/|[./~])/g, ' ')
    .replace(/^[ \t]*([\w-]+)[ \t]*[:=]/gm, (_, key: string) => `${key.toLowerCase().replaceAll('_', '-')}=`);
  return parseIni(text);
}

function settingsFolders({ env, home }: Machine): { user: string; system: string } {
  const root = env.CENSUS_SYSTEM_ROOT;
  return process.platform === 'win32'
    ? { user: env.APPDATA ?? home, system: root ? join(root, 'ProgramData') : (env.PROGRAMDATA ?? home) }
    : { user: env.XDG_CONFIG_HOME || join(home, '.config'), system: resolve(root || '/', 'etc') };
}

/** The user's own settings for uv, or for pip, which pipx runs. Never a project's. */
export function readPythonSettings(tool: 'uv' | 'pip', machine: Machine): PythonSettings {
  const { env, home } = machine;
  const { user, system } = settingsFolders(machine);
  if (tool === 'uv') {
    const files = env.UV_CONFIG_FILE
      ? [env.UV_CONFIG_FILE]
      : env.UV_NO_CONFIG
        ? []
        : [user, system].map((folder) => join(folder, 'uv/uv.toml'));
    return merged([fromVariables(env, 'UV_'), ...files.map(readToml)]);
  }
  const folders = [
    join(user, 'pip'),
    join(home, '.pip'),
    join(home, 'Library/Application Support/pip'),
    system,
    join(system, 'pip'),
  ];
  const files = [
    env.PIP_CONFIG_FILE,
    ...folders.map((folder) => join(folder, process.platform === 'win32' ? 'pip.ini' : 'pip.conf')),
  ];
  const sections = files.flatMap((file) => {
    const ini = readPipFile(file);
    return [objectOf(ini.install), objectOf(ini.global)];
  });
  return merged([fromVariables(env, 'PIP_'), ...sections]);
}

/** The nearest uv settings at or above `folder`, read as data. `uv run` obeys them, and `uvx` does not. */
export function projectPythonSettings(folder: string): (PythonSettings & { file: string }) | undefined {
  for (const one of foldersUp(folder)) {
    const own = readToml(join(one, 'uv.toml'));
    if (Object.keys(own).length > 0) return { ...merged([own]), file: 'uv.toml' };
    const table = objectOf(readToml(join(one, 'pyproject.toml')).tool).uv;
    if (table) return { ...merged([objectOf(table)]), file: 'pyproject.toml' };
  }
  return undefined;
}
