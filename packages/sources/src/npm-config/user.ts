import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { defaultUrl } from 'registry-url';
import { textOf } from '../json.ts';
import type { Env } from '../settings.ts';
import { foldersUp, type Npmrc, readNpmrc } from './files.ts';

export interface NpmConfigOptions {
  env: Env;
  /** The user's home folder. */
  home?: string;
}

export interface NpmConfig {
  /** Where the user's npm fetches public packages from. It may hold credentials. */
  registry: string;
  /** Scopes, with their `@`, that the user fetches from a registry other than the public one. */
  privateScopes: string[];
  isPrivate(packageName: string): boolean;
  /** The user's own file, which is no project's. */
  userFile: string;
  /** Where npm installs global packages, and where it keeps its cache. */
  prefix: string;
  cache: string;
  /** Any setting, by its name in an .npmrc. */
  get(key: string): unknown;
}

/** The user's own npm settings: the environment, then the user's file, then the global one. Never a project's. */
export function readNpmConfig({
  env,
  home = env.HOME || env.USERPROFILE || homedir(),
}: NpmConfigOptions): NpmConfig {
  const path = (value: unknown) => textOf(value, 4096)?.replace(/^~(?=[\\/])/, () => home);
  const fromEnv = settingsInEnvironment(env, join(home, '.npmrc'));
  const userFile = resolve(path(fromEnv.userconfig) ?? join(home, '.npmrc'));
  const own = { ...expand(readNpmrc(userFile), env), ...fromEnv };
  const globalFile = path(own.globalconfig) ?? join(path(own.prefix) ?? defaultPrefix(env), 'etc', 'npmrc');
  const settings: Npmrc = { ...expand(readNpmrc(globalFile), env), ...own };
  if (settings.cafile) settings.cafile = path(settings.cafile);
  const privateScopes = Object.entries(settings)
    .filter(([key, url]) => /^@.+:registry$/.test(key) && !isPublicRegistry(String(url)))
    .map(([key]) => key.slice(0, -':registry'.length).toLowerCase());
  return {
    registry: textOf(settings.registry, 4096) ?? defaultUrl,
    privateScopes,
    isPrivate: (name) => privateScopes.includes(scopeOf(name)?.toLowerCase() ?? ''),
    userFile,
    prefix: path(settings.prefix) ?? defaultPrefix(env),
    cache:
      path(settings.cache) ??
      (process.platform === 'win32' ? join(env.LOCALAPPDATA ?? home, 'npm-cache') : join(home, '.npm')),
    get: (key) => settings[key],
  };
}

export function scopeOf(packageName: string): string | undefined {
  return /^@[^/]+(?=\/)/.exec(packageName)?.[0];
}

/** Is it the public registry, or the user's own mirror of it? */
export function isOwnRegistry(url: string, user: NpmConfig): boolean {
  return isPublicRegistry(url) || sameRegistry(url, user.registry);
}

export function isPublicRegistry(url: string): boolean {
  return sameRegistry(url, defaultUrl);
}

export function sameRegistry(a: string, b: string): boolean {
  const normal = (url: string) => (URL.canParse(url) ? new URL(url).href : url).replace(/\/+$/, '');
  return normal(a) === normal(b);
}

function settingsInEnvironment(env: Env, homeFile: string): Npmrc {
  const settings: Npmrc = {};
  // Sorted, so that the lower-case spelling wins, as it does for npm.
  for (const name of Object.keys(env).sort()) {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    if (!key || !env[name]) continue;
    settings[key.startsWith('//') ? key : key.replace(/(?!^)_/g, '-').toLowerCase()] = env[name];
  }
  for (const npmrc of launchingProjectFiles(env, homeFile)) {
    for (const [key, value] of Object.entries(expand(npmrc, env))) {
      // Scopes are never copied, and another registry than the file's was set by the user.
      const isUsers =
        key.startsWith('@') || (key === 'registry' && !sameRegistry(String(value), String(settings[key])));
      if (!isUsers) delete settings[key];
    }
  }
  return settings;
}

/** `npx`, `npm run` and their peers copy these files into the environment, where they are still the project's. */
function launchingProjectFiles(env: Env, homeFile: string): Npmrc[] {
  const manifest = env.npm_package_json;
  const starts = [
    env.npm_config_local_prefix,
    manifest && dirname(manifest),
    env.npm_config_user_agent && env.PWD,
  ];
  const files = new Set(
    starts.flatMap((start) => (start ? foldersUp(start) : [])).map((folder) => join(folder, '.npmrc')),
  );
  files.delete(resolve(homeFile));
  return [...files].map(readNpmrc);
}

/** Replaces `${NAME}` and `${NAME?}`, in keys too. */
function expand(npmrc: Npmrc, env: Env): Npmrc {
  const fill = (text: string) =>
    text.replace(
      /\$\{([^${}?]+)(\?)?\}/g,
      (whole, name: string, optional) => env[name] ?? (optional ? '' : whole),
    );
  return Object.fromEntries(
    Object.entries(npmrc).map(([key, value]) => [fill(key), typeof value === 'string' ? fill(value) : value]),
  );
}

function defaultPrefix(env: Env): string {
  if (env.PREFIX) return env.PREFIX;
  if (process.platform !== 'win32') return dirname(dirname(process.execPath));
  return env.APPDATA ? join(env.APPDATA, 'npm') : dirname(process.execPath);
}
