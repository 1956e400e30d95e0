import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Budget, LIMITS } from '../src/packages/archive/limits.ts';
import { readArchive } from '../src/packages/archive/read-archive.ts';
import sources from './sources.json';

const CACHE = 'node_modules/.cache/training-sources';

function tarballOf({ name, version, integrity }: (typeof sources)[number]): Buffer {
  const path = join(CACHE, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(path)) execSync(`npm pack --ignore-scripts --silent ${name}@${version}`, { cwd: CACHE });
  const bytes = readFileSync(path);
  if (`sha512-${createHash('sha512').update(bytes).digest('base64')}` !== integrity)
    throw new Error(`${path} is not the file that sources.json pins. Delete it, and check your registry.`);
  return bytes;
}

/** The honest files of `sources.json`, or others of the same packages. Each package is downloaded once, verified, and read in memory. */
export function pinnedFiles(only?: RegExp): { path: string; bytes: Uint8Array }[] {
  return sources.flatMap((source) => {
    const { entries, fault } = readArchive(tarballOf(source), new Budget(LIMITS));
    if (fault) throw fault;
    const wanted = only ?? new RegExp(source.files);
    return entries.flatMap((entry) => {
      const path = entry.path.slice(entry.path.indexOf('/') + 1);
      return entry.type === 'file' && entry.bytes && wanted.test(path)
        ? { path: `${source.name}/${path}`, bytes: entry.bytes }
        : [];
    });
  });
}
