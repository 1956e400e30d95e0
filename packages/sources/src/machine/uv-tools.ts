import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DependencyTree } from '@census/core';
import { readSmallFile } from '../npm-config/files.ts';
import { pythonName } from '../python/compiled.ts';
import type { Env } from '../settings.ts';
import { layOut } from '../trees/builder.ts';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function toolsFolder(env: Env, home: string): string {
  if (env.UV_TOOL_DIR) return env.UV_TOOL_DIR;
  if (process.platform === 'win32') return join(env.APPDATA ?? home, 'uv/tools');
  return join(env.XDG_DATA_HOME || join(home, '.local/share'), 'uv/tools');
}

/** What `uv tool install` has put on this machine under that name, by its files. Nothing is run. */
export function installedTool(
  name: string,
  { env, home }: { env: Env; home: string },
): { folder: string; tree: DependencyTree } | undefined {
  const folder = join(toolsFolder(env, home), pythonName(name));
  const sites = [
    join(folder, 'Lib'),
    ...namesIn(join(folder, 'lib')).map((python) => join(folder, 'lib', python)),
  ].map((lib) => join(lib, 'site-packages'));
  const all = sites.flatMap((site) =>
    namesIn(site).flatMap((entry) => {
      const [, stem, version] = /^(.+)-([^-]+)\.dist-info$/.exec(entry) ?? [];
      if (!stem || !version) return [];
      const asked = (readSmallFile(join(site, entry, 'METADATA')) ?? '').matchAll(
        /^Requires-Dist: ([\w.-]+)/gm,
      );
      return {
        name: pythonName(stem),
        version,
        needs: [...asked].map(([, other = '']) => pythonName(other)),
      };
    }),
  );
  const root = all.find((one) => one.name === pythonName(name));
  if (!root) return undefined;
  const isAskedFor = ({ name }: { name: string }) => all.some(({ needs }) => needs.includes(name));
  const tree = layOut(
    [root],
    ({ name, version }) => ({ ecosystem: 'pypi', name, version }),
    (node) => ({
      children: all.filter((one) => node.needs.includes(one.name) || (node === root && !isAskedFor(one))),
    }),
  );
  return { folder, tree };
}
