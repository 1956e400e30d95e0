import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** As a user's shell has it: pnpm's own variables would change what npm does. */
const OUTSIDE = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cafile|.*proxy)$)|^NODE_PATH$/.test(name),
  ),
);

export async function run(command, args, { env, ...options } = {}) {
  try {
    const { stdout } = await promisify(execFile)(command, args, {
      env: { ...OUTSIDE, ...env },
      maxBuffer: 2 ** 26,
      ...options,
    });
    return stdout;
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')}\n${error.stdout}${error.stderr}`);
  }
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Waits for a server that is still starting. */
export async function answerOf(url, init) {
  for (let tries = 0; ; tries++) {
    try {
      return await fetch(url, init);
    } catch (error) {
      if (tries === 150) throw error;
      await sleep(200);
    }
  }
}

/** The manifest of each package that is published, with its `folder`. */
export const publishedPackages = () =>
  ['packages', 'apps']
    .flatMap((group) => readdirSync(group).map((name) => resolve(group, name)))
    .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) }))
    .filter((manifest) => !manifest.private);

/** Packs every package that would be published. */
export async function packAll(destination) {
  await run('pnpm', [
    '--recursive',
    '--filter',
    './packages/*',
    '--filter',
    './apps/{cli,server}',
    'pack',
    '--pack-destination',
    destination,
  ]);
  return publishedPackages().map((manifest) => ({
    ...manifest,
    tarball: join(destination, `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`),
  }));
}

export const specifiersOf = ({ name, exports }) =>
  Object.keys(exports).map((subpath) => name + subpath.slice(1));

/** Settings under which a program reads nothing of this machine and asks no upstream. */
export function isolated(folder) {
  return {
    HOME: join(folder, 'home'),
    CENSUS_HOME: join(folder, 'census'),
    CENSUS_SYSTEM_ROOT: join(folder, 'system'),
    CENSUS_OFFLINE: '1',
  };
}

export const CONFIG = {
  mcpServers: {
    files: { command: 'npx', args: ['-y', '@modelcontextprotocol/server-filesystem@2025.3.28'] },
  },
};
export const ADVISORY = 'GHSA-q66q-fx2p-7w4m';
