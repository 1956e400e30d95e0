import type { PackageInfo, PackageLaunch, Selection, VersionInfo } from '@census/core';
import { selectVersion } from '@census/policy';
import { loadNpmPicker } from '@census/sources/machine';
import pep440 from '@renovatebot/pep440';

/** Where the machine is not known, each of these is judged. A late minor stands for its line. */
const NODES = ['20.99.0', '22.99.0', '24.99.0'];
const PYTHONS = ['3.10', '3.11', '3.12', '3.13', '3.14'];

/** A version that a fresh install would take, and the settings under which it would. */
export interface Choice {
  version: string | null;
  selection: Selection;
  oldestPython?: string | undefined;
}

export type Chooser = (
  launch: PackageLaunch,
  info: PackageInfo | undefined,
  selection: Selection,
) => Choice[];

/** Only npm heeds `engines`. */
export const isRunByNpm = ({ runner }: PackageLaunch): boolean => /^(?:npx|npm)\b/.test(runner ?? 'npx');

const runsOn = (python: string, range: string | undefined): boolean =>
  !range ||
  !pep440.validRange(range) ||
  pep440.satisfies(
    `${python.split('.', 2).join('.')}.99`,
    range.replace(/,?\s*<[^,]*/g, '').replace(/^,/, '') || '>=0',
  );

/** The oldest Python that a release's packages need to be resolved for. */
export const oldestPythonFor = (
  release: VersionInfo | undefined,
  selection: Selection = {},
): string | undefined =>
  selection.python?.split('.', 2).join('.') ??
  PYTHONS.find((python) => runsOn(python, release?.engines?.python));

/** Without uv at hand, this is as near as metadata comes. With it, uv's own answer is judged as well. */
function choosePypi(launch: PackageLaunch, info: PackageInfo | undefined, selection: Selection): Choice[] {
  const { python = 'default', excludeNewer } = selection;
  const cutoff = Date.parse(excludeNewer ?? '');
  const releases = Object.entries(launch.pin === 'exact' ? {} : (info?.versions ?? {}));
  const fitting = releases.filter(
    ([, { publishedAt = 0, engines }]) =>
      !(publishedAt > cutoff) && (python === 'default' || runsOn(python, engines?.python)),
  );
  const offered =
    info && fitting.length < releases.length
      ? { ...info, tags: {}, versions: Object.fromEntries(fitting) }
      : info;
  const version = selectVersion(launch, offered);
  const needs = (one: string | null) => info?.versions[one ?? '']?.engines?.python;
  // For an unknown machine uv is asked about every Python from the oldest that gets any release at all.
  const isAnyRelease = selection.python === undefined && launch.pin !== 'exact' && launch.pin !== 'range';
  const candidates = isAnyRelease ? fitting.map(([one]) => one) : [version];
  return [
    {
      version,
      selection,
      oldestPython: PYTHONS.find((one) => candidates.some((candidate) => runsOn(one, needs(candidate)))),
    },
  ];
}

/** npm's picker takes a while to load, so it is left alone where every launch names its version. */
export async function loadChooser(launches: PackageLaunch[], now: number): Promise<Chooser> {
  const picker = launches.some(({ kind, pin }) => kind === 'npm' && pin !== 'exact')
    ? await loadNpmPicker()
    : undefined;
  return (launch, info, selection) => {
    if (launch.kind === 'pypi') return choosePypi(launch, info, selection);
    const nodes = isRunByNpm(launch) ? (selection.node ? [selection.node] : NODES) : ['any'];
    return nodes.map((node) => {
      const settings = { ...selection, node, ...(node === 'any' && { npm: undefined }) };
      const version =
        picker && info && launch.pin !== 'exact'
          ? picker.pickNpmVersion(launch.target, info, launch.version ?? '*', settings, now)
          : selectVersion(launch, info);
      return { version, selection: settings };
    });
  };
}
