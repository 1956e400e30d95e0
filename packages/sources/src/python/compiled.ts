import { packageSubject, type Selection } from '@census/core';

/** One package in the output of `uv pip compile`. */
export interface Compiled {
  name: string;
  version: string;
  /** The platforms and Pythons that it is for, if not all. */
  marker: string | undefined;
  hashes: string[];
  /** The packages that asked for it. */
  via: string[];
  index: string | undefined;
}

export const pythonName = (name: string): string =>
  packageSubject({ kind: 'pypi', name }).slice('pypi:'.length);

export const COMPILE = [
  'pip',
  'compile',
  'requirements.in',
  '--no-build',
  '--system',
  '--no-header',
  '--emit-index-annotation',
];

export function requirementOf(name: string, wanted: string, { extras }: Selection): string {
  return `${name}${extras ? `[${extras}]` : ''}${wanted}`;
}

export function selectionArgs({
  excludeNewer,
  excludeNewerPackage,
  resolution,
  prerelease,
}: Selection): string[] {
  return [
    ...(excludeNewer ? [`--exclude-newer=${excludeNewer}`] : []),
    ...(excludeNewerPackage?.split(',') ?? []).map((pair) => `--exclude-newer-package=${pair}`),
    ...(resolution ? [`--resolution=${resolution}`] : []),
    ...(prerelease ? [`--prerelease=${prerelease}`] : []),
  ];
}

export function readCompiled(text: string): Compiled[] {
  return text.split(/\n(?=\S)/).flatMap((block) => {
    const [, name, version, marker] = /^([\w.-]+)==(\S+)(?: ; ([^\\\r\n]+))?/.exec(block) ?? [];
    if (!name || !version) return [];
    return {
      name: pythonName(name),
      version,
      marker: marker?.trim(),
      hashes: [...block.matchAll(/--hash=(\S+)/g)].map(([, hash = '']) => hash),
      via: [...block.matchAll(/^\s+#(?: via| {2}) ([\w.][\w.-]*)\s*$/gm)].map(([, parent = '']) =>
        pythonName(parent),
      ),
      index: /# from (\S+)/.exec(block)?.[1],
    };
  });
}
