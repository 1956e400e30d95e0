// `pnpm test:clients [--latest] [vitest arguments]`: installs the five clients, then runs their tests where
// they can reach nothing: new network, mount and process namespaces, and an empty environment.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const repository = resolve(here, '../../..');
const latest = process.argv.includes('--latest');
const folder = resolve(
  process.env.CENSUS_CLIENTS_FOLDER ??
    join(repository, 'node_modules/.cache/clients', latest ? 'latest' : 'pinned'),
);

function stop(message) {
  console.error(`test:clients: ${message}`);
  process.exit(3);
}

function installedVersion(name) {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : null;
}

function install() {
  const pinned = Object.entries(JSON.parse(readFileSync(join(here, 'versions.json'), 'utf8')));
  if (latest || pinned.some(([name, version]) => installedVersion(name) !== version)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    const specs = pinned.map(([name, version]) => `${name}@${latest ? 'latest' : version}`);
    // No code of theirs runs outside the namespaces.
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
    const { status } = spawnSync('npm', ['install', ...flags, ...specs], { cwd: folder, stdio: 'inherit' });
    if (status !== 0) stop('the clients could not be installed.');
  }
  for (const [name] of pinned) console.log(`${name} ${installedVersion(name)}`);
}

// Gemini CLI skips a system-wide server whose script lies below a world-writable folder, such as /tmp.
const scratch = ['/srv', '/mnt', '/media'].find(
  (path) => existsSync(path) && ![repository, folder, process.execPath].some((used) => used.startsWith(path)),
);
const namespaces = [
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['--net', '--mount', '--pid', '--fork', '--mount-proc', '--kill-child'],
];
const prepare = 'ip link set lo up && mount -t tmpfs -o mode=755 tmpfs "$TMPDIR" && exec "$@"';

function isolated(command) {
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/sbin:/usr/bin:/sbin:/bin`,
    HOME: scratch,
    TMPDIR: scratch,
    NO_COLOR: '1',
    CENSUS_CLIENTS_FOLDER: folder,
  };
  const args = [...namespaces, 'sh', '-c', prepare, 'sh', ...command];
  return spawnSync('unshare', args, { cwd: here, env, stdio: ['ignore', 'inherit', 'inherit'] }).status;
}

if (!scratch || isolated(['true']) !== 0)
  stop('this needs Linux, `unshare`, `ip` and the right to make namespaces. No client runs without them.');
install();
const vitest = join(repository, 'node_modules/vitest/vitest.mjs');
const filters = process.argv.slice(2).filter((word) => word !== '--latest');
process.exitCode = isolated([process.execPath, vitest, 'run', ...filters]) ?? 1;
