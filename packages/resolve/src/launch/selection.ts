import type { Selection } from '@census/core';
import { type Option, valuesOf } from './options.ts';
import type { Reading } from './reading.ts';

const DATE = /^[\dP][\w :.+-]{0,39}$/;
const WORD = /^[a-z-]{1,30}$/;

/** Each setting's flags and the form of its value. Any other value may be a path or a secret, and is left out. */
const FLAGS = {
  before: [['--before'], DATE],
  minReleaseAge: [['--min-release-age'], /^\d{1,5}(?:\.\d{1,5})?$/],
  python: [['--python', '-p'], /^3\.\d{1,2}(?:\.\d{1,2})?$/],
  excludeNewer: [['--exclude-newer'], DATE],
  excludeNewerPackage: [['--exclude-newer-package'], /^[\w.-]{1,100}=[\w :.+-]{1,40}$/],
  resolution: [['--resolution'], WORD],
  prerelease: [['--prerelease'], WORD],
} satisfies Partial<Record<keyof Selection, [string[], RegExp]>>;

const SETTINGS_OF = {
  npm: ['before', 'minReleaseAge'],
  pypi: ['python', 'excludeNewer', 'excludeNewerPackage', 'resolution', 'prerelease'],
} as const;

/** Records the runner's options that decide which version of this package, and of its dependencies, is installed. */
export function select(reading: Reading, options: Option[]): Reading {
  const { launch } = reading;
  if (launch.kind !== 'npm' && launch.kind !== 'pypi') return reading;
  for (const setting of SETTINGS_OF[launch.kind]) {
    const [flags, form] = FLAGS[setting];
    const values = valuesOf(options, ...flags)
      .map(({ text }) => (setting === 'python' ? text.replace(/^c?python@?/, '') : text))
      .filter((text) => form.test(text));
    const value = setting === 'excludeNewerPackage' ? values.slice(0, 20).join(',') : values.at(-1);
    if (value) launch.selection = { ...launch.selection, [setting]: value };
  }
  return reading;
}

/** The flags that give this selection again, but for the one that names other packages, which may be private. */
export function selectionFlags({ excludeNewerPackage: _, ...selection }: Selection = {}): string[] {
  return Object.entries(FLAGS).flatMap(([setting, [[flag]]]) => {
    const value = selection[setting as keyof typeof selection];
    return value === undefined ? [] : `${flag}=${value}`;
  });
}
