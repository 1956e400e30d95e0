import { processOf, type ServerEntry } from '@census/core';
import { identifyLaunch, readEntry } from './launch/identify.ts';
import { COMMAND, offsetIn } from './launch/words.ts';

/** Replace characters `start` to `end` of the entry's command, or of one argument, with `text`. */
export interface PinEdit {
  /** `command`, or an index into `args`. */
  field: 'command' | number;
  start: number;
  end: number;
  text: string;
}

/**
 * The smallest edit that makes the entry launch exactly `version` of its package, or of its bridge.
 * Null if it launches no package, already names that version, or takes its version from a variable.
 *
 * @example
 * const edit = pinEdit(entry, '1.4.2');
 */
export function pinEdit(entry: ServerEntry, version: string): PinEdit | null {
  const { site, launch } = readEntry(entry);
  const before = processOf(launch);
  // The version goes into shell lines unquoted.
  if (!site || site.word.source === null || before.version === version || !/^\w[\w.+:-]*$/.test(version))
    return null;
  const { word } = site;
  const replaced = word.text.slice(site.start, site.end);
  const start = replaced ? offsetIn(word, site.start) : offsetIn(word, site.start - 1) + 1;
  const field = word.source === COMMAND ? 'command' : (word.source as number);
  const source = (field === 'command' ? entry.command : entry.args[field]) ?? '';
  if (/[$%{]/.test(replaced) || !source.startsWith(replaced, start)) return null;
  const text = (version.startsWith('sha256:') ? '@' : site.prefix) + version;
  const edit: PinEdit = { field, start, end: start + replaced.length, text };
  const edited = source.slice(0, edit.start) + text + source.slice(edit.end);
  const result = identifyLaunch(
    field === 'command' ? { ...entry, command: edited } : { ...entry, args: entry.args.with(field, edited) },
  );
  const after = processOf(result);
  return after.target === before.target && after.version === version ? edit : null;
}
