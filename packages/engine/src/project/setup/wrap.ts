// Puts the guard before an entry, and takes it away again, in whatever shape the client writes a launch.
import { editFields, type FieldEdit, type Fields, readFields } from '@census/config-parse/edit';
import { CensusError } from '@census/core';
import { GUARD_VARIABLES } from '../../lock/guard-variables.ts';
import type { EntryChange, GuardChange } from './receipt.ts';
import { unwrapUrl, wrapUrl } from './wrap-url.ts';

export interface Wrapping extends EntryChange {
  /** The program and its options, up to what is guarded. */
  guard: string[];
  /** The client hands on only the variables that `env_vars` names. */
  namesVariables: boolean;
  /** Set for a URL: whether the client writes a command and its arguments as one list. */
  remote?: { asOneList: boolean } | undefined;
}

const commandKey = (fields: Fields) => ('cmd' in fields ? 'cmd' : 'command');

function wrapCommand(
  fields: Fields,
  [program = '', ...options]: string[],
): { edits: FieldEdit[]; added: string[] } {
  const key = commandKey(fields);
  const command = fields[key];
  if (Array.isArray(command))
    return { edits: [{ insertInto: key, at: 0, words: [program, ...options, '--'] }], added: [] };
  if (typeof command !== 'string' || !Array.isArray(fields.args ?? []))
    throw new CensusError('edit_failed', 'its command is written in a form that has to be edited by hand');
  const words = [...options, '--', command];
  const args: FieldEdit = fields.args
    ? { insertInto: 'args', at: 0, words }
    : { set: 'args', value: words, after: key };
  return { edits: [args, { set: key, value: program }], added: fields.args ? [] : ['args'] };
}

/** The config with the guard in place, and what it takes to reverse that. */
export function wrap(bytes: Uint8Array, wrapping: Wrapping): { bytes: Uint8Array; change: GuardChange } {
  const { path, alias, project, guard, remote: shape } = wrapping;
  const fields = readFields(bytes, wrapping, { filename: path });
  const { edits, added, remote } = shape
    ? wrapUrl(fields, guard, shape.asOneList)
    : { ...wrapCommand(fields, guard), remote: undefined };
  const named = Array.isArray(fields.env_vars) ? fields.env_vars : undefined;
  const wanted = wrapping.namesVariables
    ? [...GUARD_VARIABLES, ...(remote?.bearer ? [remote.bearer] : [])]
    : [];
  const variables = wanted.filter((name) => !named?.includes(name));
  if (variables.length > 0 && named)
    edits.push({ insertInto: 'env_vars', at: named.length, words: variables });
  else if (variables.length > 0) {
    edits.push({ set: 'env_vars', value: variables, after: 'args' });
    added.push('env_vars');
  }
  return {
    bytes: editFields(bytes, wrapping, edits, { filename: path }),
    change: {
      kind: 'guard',
      path,
      alias,
      project,
      program: guard[guard.indexOf('guard') - 1],
      added,
      variables,
      remote,
    },
  };
}

const removing = (field: string, count: number): FieldEdit[] =>
  Array(count).fill({ removeFrom: field, at: 0 });

function unwrapCommand(fields: Fields, { added }: GuardChange): FieldEdit[] {
  const key = commandKey(fields);
  const command = fields[key];
  if (Array.isArray(command)) return removing(key, command.indexOf('--') + 1);
  const args = fields.args as string[];
  const count = args.indexOf('--') + 2;
  const rest =
    added.includes('args') && args.length === count ? [{ unset: 'args' }] : removing('args', count);
  return [{ set: key, value: args[count - 1] as string }, ...rest];
}

/** The config without the guard. What was changed behind it since stays. */
export function unwrap(bytes: Uint8Array, change: GuardChange): Uint8Array {
  const options = { filename: change.path };
  const fields = readFields(bytes, change, options);
  const named: unknown[] = Array.isArray(fields.env_vars) ? fields.env_vars : [];
  const ours = [...named.keys()].filter((at) => change.variables.includes(named[at] as string));
  const variables: FieldEdit[] =
    change.added.includes('env_vars') && ours.length === named.length && ours.length > 0
      ? [{ unset: 'env_vars' }]
      : ours.reverse().map((at) => ({ removeFrom: 'env_vars', at }));
  const launch = change.remote ? unwrapUrl(fields, change.remote) : unwrapCommand(fields, change);
  return editFields(bytes, change, [...variables, ...launch], options);
}
