// In census.lock each package is one line, so that a changed one is one line of a pull request:
//   "qs": "qs@6.14.0 sha512-… scripts via=express ; <marker>"
import type { DependencyTree, Ecosystem, PinnedPackage } from '@census/core';
import { expected, type Reader, recordOf, text } from './readers.ts';

// These go into paths and into requirements files, so nothing that could lead out of either is read.
const NAME = String.raw`(?:@[\w~-][\w.~-]*/)?[\w~][\w.~-]*`;
const VERSION = String.raw`\d[\w.!+-]*`;
const PLACE = `${NAME}(?:/node_modules/${NAME})*(?: ${VERSION})?`;
const DIGEST = String.raw`sha(?:1|256|384|512)[-:][\w+/=]+`;
const MARKER = String.raw`(?!.*\s-)[\w .'"()<>=!~*,+-]+`;
const LINE = new RegExp(
  `^(${NAME})@(${VERSION})((?: ${DIGEST})*)( scripts)?( bundled)?(?: via=(${PLACE}))?(?: ; (${MARKER}))?$`,
);
const IS_PLACE = new RegExp(`^${PLACE}$`);

function lineOf({ name, version, digests, scripts, bundled, via, marker }: PinnedPackage): string {
  const words = [
    `${name}@${version}`,
    ...digests.toSorted(),
    scripts && 'scripts',
    bundled && 'bundled',
    via && `via=${via}`,
    marker && `; ${marker}`,
  ];
  return words.filter(Boolean).join(' ');
}

/** The packages as census.lock has them. */
export const packageLines = (packages: PinnedPackage[]): Record<string, string> =>
  Object.fromEntries(packages.map((one) => [one.place, lineOf(one)]));

/** Whether a lock that holds this package could be read again. */
export const isLockable = (one: PinnedPackage): boolean => IS_PLACE.test(one.place) && LINE.test(lineOf(one));

export const readPackages: Reader<PinnedPackage[]> = (value, path) =>
  Object.entries(recordOf(text)(value, path)).map(([place, line]) => {
    const [, name, version = '', listed = '', scripts, bundled, via, marker] =
      (IS_PLACE.test(place) && LINE.exec(line)) || [];
    const digests = listed.split(' ').filter(Boolean);
    if (!name || (digests.length === 0 && !bundled))
      expected('"name@version digest"', `${path}[${JSON.stringify(place)}]`);
    return {
      place,
      name,
      version,
      digests,
      via,
      marker,
      scripts: scripts ? true : undefined,
      bundled: bundled ? true : undefined,
    };
  });

/** All the listed packages as one tree below `root`, whatever the list says of who asked for them. */
export function lockedTree(
  ecosystem: Ecosystem,
  packages: PinnedPackage[],
  root: PinnedPackage,
): DependencyTree {
  const parents = new Map<PinnedPackage, number | null>([[root, null]]);
  const others = packages.filter((one) => one.via !== undefined);
  // A Map's iterator also meets what is added on the way.
  for (const [at, [parent]] of enumerate(parents)) {
    for (const one of others) if (one.via === parent.place && !parents.has(one)) parents.set(one, at);
  }
  for (const one of others) if (!parents.has(one)) parents.set(one, 0);
  const listed = [...parents].map(([{ name, version, scripts }, parent]) => ({
    ecosystem,
    name,
    version,
    parent,
    ...(scripts && { installScripts: scripts }),
  }));
  return { packages: listed, gaps: [] };
}

function* enumerate<Item>(items: Iterable<Item>): Generator<[number, Item]> {
  let at = 0;
  for (const item of items) yield [at++, item];
}
