import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isCensusError, type PinnedPackage } from '@census/core';
import type { Context } from '../context.ts';
import { objectOf, textOf } from '../json.ts';
import { hasInstallScripts } from '../npm/packument.ts';
import { withAgedRegistry } from './aged-registry.ts';
import { bundlerOf, integrityOf, reach } from './npm-graph.ts';
import { runNpm } from './npm-program.ts';
import type { Packuments } from './npm-registry.ts';
import { cannotFreeze, type InstallRequest } from './request.ts';

/** Has the user's npm write a lockfile for these packages, in an empty folder. No code of theirs is run. */
async function npmLockfile(
  context: Context,
  { roots, selection, projects }: InstallRequest,
  registry: string,
): Promise<PinnedPackage[]> {
  const cwd = await mkdtemp(join(tmpdir(), 'census-npm-'));
  try {
    const dependencies = Object.fromEntries(roots.map(({ name, wanted }) => [name, wanted]));
    await writeFile(join(cwd, 'package.json'), JSON.stringify({ dependencies }));
    const noProxy = [
      context.npmConfig().get('noproxy') ?? context.env.NO_PROXY ?? context.env.no_proxy,
      '127.0.0.1',
    ]
      .filter(Boolean)
      .join(',');
    const { before, minReleaseAge } = selection;
    const usersCutoff = before ? `--before=${before}` : minReleaseAge && `--min-release-age=${minReleaseAge}`;
    const args = [
      'install',
      '--package-lock-only',
      '--package-lock',
      '--lockfile-version=3',
      '--ignore-scripts',
      '--install-strategy=hoisted',
      `--registry=${registry}`,
      `--noproxy=${noProxy}`,
      `--cache=${join(cwd, 'cache')}`,
      '--replace-registry-host=never',
      '--offline=false',
      // A shrinkwrap may name a git dependency, and resolving that would clone it.
      `--git=${join(cwd, 'no-git')}`,
      ...(usersCutoff ? [usersCutoff] : []),
    ];
    const complaint = await runNpm(context, args, { cwd, projects });
    if (complaint) throw cannotFreeze(`npm could not resolve its packages (${complaint})`);
    const { packages } = JSON.parse(await readFile(join(cwd, 'package-lock.json'), 'utf8'));
    return Object.entries(objectOf(packages)).flatMap(([path, value]) => {
      const { name, version, inBundle } = objectOf(value);
      const place = path.slice('node_modules/'.length);
      const folder = path.split('node_modules/').at(-1) ?? '';
      return path
        ? {
            place,
            name: textOf(name) ?? folder,
            version: textOf(version) ?? '',
            digests: [],
            bundled: inBundle ? true : undefined,
          }
        : [];
    });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** The packages that npm would install, for every platform, with releases after `cutoff` avoided where ranges allow. */
export async function resolveNpm(
  context: Context,
  packuments: Packuments,
  request: InstallRequest,
  cutoff: number,
): Promise<PinnedPackage[]> {
  const [main] = request.roots;
  const manifest = main && (await packuments.manifest(main.name, main.wanted));
  if (!manifest?.bin && !objectOf(manifest?.directories).bin)
    throw cannotFreeze('the registry lists no command for it');
  const listed = await withAgedRegistry(packuments, cutoff, (registry) =>
    npmLockfile(context, request, registry),
  );
  const reached = await reach(packuments, request, listed).catch((error) => {
    if (!isCensusError(error) || error.code !== 'lock_refused') throw error;
    throw cannotFreeze(`npm's own list departs from the ranges: ${error.message}`);
  });
  const own = reached.map(
    ({ pinned, manifest, via }): PinnedPackage => ({
      ...pinned,
      via,
      digests: integrityOf(manifest),
      scripts: hasInstallScripts(manifest) || undefined,
    }),
  );
  const undigested = own.find(({ digests }) => digests.length === 0);
  if (undigested) throw cannotFreeze(`the registry has no digest for ${undigested.name}`);
  const bundled = listed.flatMap((one) => {
    const via = one.bundled && bundlerOf(reached, one)?.pinned.place;
    return via ? { ...one, via } : [];
  });
  return [...own, ...bundled];
}
