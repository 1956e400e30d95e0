import { readFileSync, statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { digestOf, type Launch, sha256 } from '@census/core';
import { isInside } from '@census/core/node';

const LARGEST_READ_BYTES = 256 * 2 ** 20;
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|sh|rb|php|jar|exe|dll|ps1|bat|cmd)$/;
const NODE_RUNNER = /^(?:npx|p?npm|pnpx|yarn|bunx?)\b/;
const RUNNER_SETTINGS = ['.npmrc', '.yarnrc', '.yarnrc.yml', 'bunfig.toml', 'uv.toml'];

/** Null unless it is a regular file that can be read. */
export function readProjectFile(path: string): Buffer | null {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_READ_BYTES ? readFileSync(path) : null;
  } catch {
    return null;
  }
}

/** Of a package.json only what a runner would start, so that a new dependency asks nobody again. */
function manifestDigest(bytes: Buffer): string {
  try {
    const { bin, scripts, main } = JSON.parse(bytes.toString());
    return digestOf({ bin, scripts, main });
  } catch {
    return sha256(bytes);
  }
}

/** The project's own files that decide what a command runs, each with its digest. */
export function decidingFiles(
  words: string[],
  launch: Launch,
  cwd: string,
  project: string,
): Record<string, string> {
  const { kind, target, runner } = launch.bridge ?? launch;
  const parts = words.flatMap((word) => [word, ...word.split(/[\s="';&|]+/)]);
  const names = [
    ...parts.filter((part, at) => at === 0 || SCRIPT.test(part)),
    ...(runner ? RUNNER_SETTINGS : []),
    ...(NODE_RUNNER.test(runner ?? '') ? ['package.json'] : []),
    // npx prefers a copy that the project holds.
    ...(kind === 'npm' && target
      ? [`node_modules/${target}/package.json`, `node_modules/.bin/${basename(target)}`]
      : []),
  ];
  const files: Record<string, string> = {};
  for (const path of names.flatMap((name) => [resolve(cwd, name), resolve(project, name)])) {
    const bytes = isInside(path, project) && readProjectFile(path);
    const name = relative(project, path);
    if (bytes)
      files[name] = /^(?!.*node_modules).*package\.json$/.test(name) ? manifestDigest(bytes) : sha256(bytes);
  }
  return files;
}
