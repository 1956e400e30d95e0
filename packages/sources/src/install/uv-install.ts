import type { PinnedPackage } from '@census/core';
import { unreachable } from '../http/failure.ts';
import {
  COMPILE,
  type Compiled,
  pythonName,
  readCompiled,
  requirementOf,
  selectionArgs,
} from '../python/compiled.ts';
import { isPublicIndex } from '../python/settings.ts';
import { isNetworkFault, runUv, type UvOptions, type UvResult } from '../python/uv.ts';
import { layOut } from '../trees/builder.ts';
import { cannotFreeze, type InstallRequest, installFailed, refused } from './request.ts';

const OLDEST_PYTHON = '3.10';
const MOST_EXEMPTIONS = 8;

/** uv names the package first and the cause last. */
const shortened = (complaint: string): string =>
  complaint.length > 300 ? `${complaint.slice(0, 180)} … ${complaint.slice(-120)}` : complaint;

async function run(args: string[], files: Record<string, string>, uv: UvOptions): Promise<UvResult> {
  const result = await runUv(args, files, uv);
  if (!result) throw cannotFreeze('uv is not installed');
  if (!result.ok && isNetworkFault(result)) throw unreachable('pypi', 'uv could not reach the index');
  return result;
}

function compile(
  { roots, python = OLDEST_PYTHON }: InstallRequest,
  args: string[],
  uv: UvOptions,
  constraints = '',
) {
  const files = {
    'requirements.in': roots.map((root) => requirementOf(root.name, root.wanted, root)).join('\n'),
    'constraints.txt': constraints,
  };
  return run(
    [
      ...COMPILE,
      '--universal',
      '--generate-hashes',
      `--python-version=${python}`,
      '--constraints=constraints.txt',
      ...args,
    ],
    files,
    uv,
  );
}

const pinOf = ({ name, version, marker }: Pick<PinnedPackage, 'name' | 'version' | 'marker'>) =>
  `${name}==${version}${marker ? ` ; ${marker}` : ''}`;

function pinnedOf(all: Compiled[], { roots }: InstallRequest): PinnedPackage[] {
  const placeOf = (one: Compiled) =>
    all.filter(({ name }) => name === one.name).length > 1 ? `${one.name} ${one.version}` : one.name;
  const order: Compiled[] = [];
  function describe(one: Compiled) {
    order.push(one);
    return { ecosystem: 'pypi' as const, name: one.name, version: one.version };
  }
  const { packages } = layOut(
    roots.flatMap((root) => all.filter(({ name }) => name === pythonName(root.name))),
    describe,
    (one) => ({ children: all.filter(({ via }) => via.includes(one.name)) }),
  );
  return order.map((one, at) => {
    const parent = order[packages[at]?.parent ?? -1];
    return {
      place: placeOf(one),
      name: one.name,
      version: one.version,
      digests: one.hashes,
      via: parent && placeOf(parent),
      marker: one.marker,
    };
  });
}

/** What uv would install, on every platform. A package is spared the cutoff only when uv finds no answer without that. */
export async function resolveUv(
  request: InstallRequest,
  cutoff: number,
  uv: UvOptions,
): Promise<PinnedPackage[]> {
  const own = selectionArgs(request.selection);
  let result = await compile(request, own, uv);
  if (!result.ok) throw cannotFreeze('uv could not resolve its packages from wheels alone');
  const names = readCompiled(result.stdout).map(({ name }) => name);
  const spared = new Set(request.roots.map(({ name }) => pythonName(name)));
  for (let tries = 0; !request.selection.excludeNewer && tries < MOST_EXEMPTIONS; tries++) {
    const dates = [
      `--exclude-newer=${new Date(cutoff).toISOString()}`,
      ...[...spared].map((name) => `--exclude-newer-package=${name}=2999-01-01`),
    ];
    const aged = await compile(request, [...own, ...dates], uv);
    // uv starts its explanation with the package that has no fitting release.
    const blamed = aged.complaint
      .match(/[\w.-]*\w/g)
      ?.find((word) => names.includes(word) && !spared.has(word));
    if (aged.ok) result = aged;
    if (aged.ok || !blamed) break;
    spared.add(blamed);
  }
  const all = readCompiled(result.stdout);
  if (all.some(({ index }) => index && !isPublicIndex(index, uv.env.CENSUS_PYPI_URL)))
    throw cannotFreeze('one of its packages is private');
  if (all.some(({ hashes }) => hashes.length === 0)) throw cannotFreeze('the index gives no digests');
  return pinnedOf(all, request);
}

/** Throws `lock_refused` unless uv, held to the listed versions, arrives at exactly the listed packages. */
export async function verifyUv(
  request: InstallRequest,
  packages: PinnedPackage[],
  uv: UvOptions,
): Promise<void> {
  const result = await compile(request, ['--exclude-newer=2999-01-01'], uv, packages.map(pinOf).join('\n'));
  if (!result.ok) throw refused(`its versions do not fit together (${shortened(result.complaint)})`);
  const asked = readCompiled(result.stdout);
  const twinOf = (one: PinnedPackage) =>
    asked.find(({ name, version }) => name === one.name && version === one.version);
  const stranger = packages.find((one) => !twinOf(one));
  if (stranger) throw refused(`no package asks for ${stranger.name}==${stranger.version}`);
  const absent = asked.find((one) => !packages.some(({ name }) => name === one.name));
  if (absent) throw refused(`it lacks ${absent.name}`);
  const other = packages.find((one) => !one.digests.some((digest) => twinOf(one)?.hashes.includes(digest)));
  if (other) throw refused(`the index has other digests for ${other.name}==${other.version}`);
}

/** Makes an environment with exactly these packages, from files with the listed digests. Nothing is built. */
export async function installUv(
  request: InstallRequest,
  packages: PinnedPackage[],
  folder: string,
  uv: UvOptions,
): Promise<void> {
  await verifyUv(request, packages, uv);
  const { python: named = 'default' } = request.selection;
  const python = named === 'default' ? `>=${request.python ?? OLDEST_PYTHON}` : named;
  const made = await run(
    ['venv', '--relocatable', '--no-project', '--allow-existing', `--python=${python}`, folder],
    {},
    uv,
  );
  if (!made.ok) throw installFailed(`no Python ${python} was found; \`uv python install\` gets one`);
  const lines = packages.map((one) =>
    [pinOf(one), ...one.digests.map((digest) => `--hash=${digest}`)].join(' '),
  );
  // Copies, since a link would share each file with uv's cache. Compiled now, so that a start writes nothing.
  const flags = [
    '--quiet',
    '--require-hashes',
    '--no-deps',
    '--no-build',
    '--link-mode=copy',
    '--compile-bytecode',
    '--exclude-newer=2999-01-01',
  ];
  const result = await run(
    ['pip', 'install', ...flags, `--python=${folder}`, '-r', 'requirements.txt'],
    { 'requirements.txt': lines.join('\n') },
    uv,
  );
  if (result.ok) return;
  // uv has one exit code for every failure.
  const fail = /Hash mismatch/i.test(result.complaint) ? refused : installFailed;
  throw fail(shortened(result.complaint.replaceAll(folder, '…')));
}
