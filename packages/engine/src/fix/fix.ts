import { readFileSync } from 'node:fs';
import { parseConfig } from '@census/config-parse';
import type { FailedConfig, LoadedConfig } from '@census/config-parse/discover';
import { type ConfigEdit, editConfig } from '@census/config-parse/edit';
import {
  type AuditEntry,
  type AuditRun,
  CensusError,
  type FileError,
  isCensusError,
  type Launch,
  type ServerEntry,
} from '@census/core';
import { replaceFile } from '@census/core/node';
import { pinEdit } from '@census/resolve';
import { lacksEvidence } from '../audit/run.ts';
import { type ChangedLine, changedLines } from './changed-lines.ts';

export interface PinOutcome {
  alias: string;
  package: string;
  version: string | null;
  /** `by_hand`: Census knows no versions of this kind of launch. `not_pinned`: it should have been possible. */
  result: 'pinned' | 'blocked' | 'by_hand' | 'not_pinned';
  why?: string;
  /** What the user should know of a pin, such as why it is not the newest release. */
  note?: string;
}

export interface FileFix {
  path: string;
  pins: PinOutcome[];
  changes?: ChangedLine[];
  error?: FileError;
}

export interface FixReport {
  files: FileFix[];
  exit_code: 0 | 1 | 3;
}

export interface FixOptions {
  /** The configs and their audit, in the same order. */
  configs: (LoadedConfig | FailedConfig)[];
  run: AuditRun;
  aliases?: string[] | undefined;
  dryRun?: boolean | undefined;
  /** For an entry that is not to be pinned to the version that would run: another, with its own audit. */
  instead?: Map<ServerEntry, OtherPin>;
}

export interface OtherPin {
  /** Undefined if no version will do. */
  audit: AuditEntry | undefined;
  note: string;
}

/** Does a package, image or repository run at whatever version is current? */
export function isUnpinned(launch: Launch): boolean {
  const { kind, pin } = launch.bridge ?? launch;
  return ['npm', 'pypi', 'oci', 'nuget', 'git'].includes(kind) && pin !== 'exact';
}

const flawsOf = ({ reasons }: AuditEntry) =>
  reasons.filter(({ result, advisory_id }) => result === 'block' || (advisory_id && result === 'review'));

/** What settles the entry's advisories, in the words of the first that has a remedy. */
const remedyOf = (audit: AuditEntry): string =>
  flawsOf(audit).find(({ advice }) => advice)?.advice ?? 'See `census audit`.';

/** A launch that is pinned already is left alone, but not in silence if its version is a bad one. */
function flawedPin(audit: AuditEntry): { outcome: PinOutcome; edit?: ConfigEdit }[] {
  const { kind, target } = audit.launch.bridge ?? audit.launch;
  const { alias, version, decision } = audit;
  if ((kind !== 'npm' && kind !== 'pypi') || flawsOf(audit).length === 0) return [];
  const why = `it is pinned already, to ${version}, which is ${decision}`;
  return [
    {
      outcome: {
        alias,
        package: target ?? '',
        version,
        result: decision === 'BLOCK' ? 'blocked' : 'by_hand',
        why,
        note: remedyOf(audit),
      },
    },
  ];
}

function pinOf(
  entry: ServerEntry,
  current: AuditEntry,
  other?: OtherPin,
): { outcome: PinOutcome; edit?: ConfigEdit } {
  const audit = other?.audit ?? current;
  const { kind, target } = audit.launch.bridge ?? audit.launch;
  const { alias, version } = audit;
  const notes = [
    other?.note,
    flawsOf(audit).length > 0 && remedyOf(audit),
    lacksEvidence(audit) && 'It was not fully checked.',
  ];
  const note = notes.filter(Boolean).join(' ');
  const pin = { alias, package: target ?? '', version, ...(note && { note }) };
  const left = (result: PinOutcome['result'], why: string) => ({ outcome: { ...pin, result, why } });
  const has = (code: string) => audit.reasons.some((reason) => reason.code === code);
  if (audit.decision === 'BLOCK') return left('blocked', 'it is BLOCK; see `census audit`');
  if (kind !== 'npm' && kind !== 'pypi')
    return left('by_hand', 'Census looks up versions only on npm and PyPI');
  if (has('private_package') || has('custom_registry'))
    return left('by_hand', 'it comes from another registry');
  if (version === null) return left('not_pinned', 'no version of it is known; see `census audit`');
  if (other && !other.audit) return left('not_pinned', 'no release of it is old enough');
  const edit = pinEdit(entry, version);
  if (!edit) return left('by_hand', 'its version is not written where it could be replaced');
  return { outcome: { ...pin, result: 'pinned' }, edit: { entry, ...edit } };
}

function fileErrorOf(error: unknown): FileError {
  const { code, message, line, column } = isCensusError(error)
    ? error
    : new CensusError('cannot_write', `It cannot be changed: ${(error as NodeJS.ErrnoException).code}.`);
  return { code, message, line: line ?? null, column: column ?? null };
}

function fixFile({ path, entries }: LoadedConfig, audits: AuditEntry[], options: FixOptions): FileFix {
  const planned = entries.flatMap((entry, at) => {
    const audit = audits[at];
    const chosen = !entry.disabled && (!options.aliases?.length || options.aliases.includes(entry.alias));
    if (!audit || !chosen) return [];
    return isUnpinned(audit.launch) ? pinOf(entry, audit, options.instead?.get(entry)) : flawedPin(audit);
  });
  const pins = planned.map(({ outcome }) => outcome);
  const edits = planned.flatMap(({ edit }) => edit ?? []);
  if (edits.length === 0) return { path, pins };
  try {
    const before = readFileSync(path);
    const written = (all: ServerEntry[]) =>
      all.map(({ alias, command, args, location }) =>
        JSON.stringify([alias, command, args, location?.offset]),
      );
    const current = new Set(written(parseConfig(before, { filename: path }).entries));
    if (written(edits.map(({ entry }) => entry)).some((one) => !current.has(one)))
      throw new CensusError(
        'edit_failed',
        'It was changed while it was being audited, and is left as it is. Run `census fix` again.',
      );
    const after = editConfig(before, edits, { filename: path });
    if (!options.dryRun) replaceFile(path, after);
    const pinned = parseConfig(after, { filename: path }).entries;
    return { path, pins, changes: changedLines(before, after, [...entries, ...pinned]) };
  } catch (error) {
    return { path, pins: pins.filter(({ result }) => result !== 'pinned'), error: fileErrorOf(error) };
  }
}

/** Pins each unpinned launch to the version that was audited. A file is replaced whole or not at all. */
export function fixConfigs(options: FixOptions): FixReport {
  const files = options.run.files.map((result, at): FileFix => {
    if ('error' in result) return { path: result.path, pins: [], error: result.error };
    return fixFile(options.configs[at] as LoadedConfig, result.report.entries, options);
  });
  const results = files.flatMap((file) => file.pins.map(({ result }) => result));
  const notDone = results.includes('not_pinned') || files.some((file) => file.error);
  return { files, exit_code: results.includes('blocked') ? 1 : notDone ? 3 : 0 };
}
