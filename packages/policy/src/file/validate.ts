import { printable } from '@census/core';
import type * as z from 'zod/mini';
import { isWithinEdits } from '../lookalike/spelling.ts';
import { keysOf, type PolicyFile, policyFileSchema } from './schema.ts';
import { invalidPolicy, type KeyPath, type TomlDocument } from './toml.ts';

const TYPE_WORDS: Record<string, string> = {
  array: 'a list',
  object: 'a table',
  string: 'text in quotes',
  boolean: 'true or false',
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}`;
  if (issue.code !== 'invalid_value') return undefined;
  return `must be ${issue.values.map((value) => `"${String(value)}"`).join(' or ')}`;
}

function nameOf(path: KeyPath): string {
  const keys = path.filter((key) => typeof key === 'string').join('.');
  return `${typeof path.at(-1) === 'number' ? 'This item of ' : ''}${printable(keys.slice(0, 80))}`;
}

function unknownKey(table: PropertyKey | undefined, key: string): string {
  if (table !== undefined && keysOf(undefined).includes(key)) {
    return 'is not a setting. Move it above the first table';
  }
  const known = keysOf(table);
  const near = known.find((other) => isWithinEdits(key.toLowerCase(), other, 2));
  if (near) return `is not a setting. The nearest is ${near}`;
  return table === 'results'
    ? 'is no reason code that can be set. `census explain` lists the codes'
    : `is not a setting. These are: ${known.join(', ')}`;
}

function faultOf(issue: z.core.$ZodIssue): { path: KeyPath; problem: string } {
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return { path: [...issue.path, key], problem: unknownKey(issue.path[0], key) };
  }
  const isWaiverTable = issue.path.length === 1 && issue.path[0] === 'waivers';
  return { path: issue.path, problem: isWaiverTable ? 'must each start with [[waivers]]' : issue.message };
}

/** The settings of a policy file. Throws at a fault: a misspelt key first, since that also leaves one missing. */
export function validate(file: string, { value, positionOf }: TomlDocument): PolicyFile {
  const { data, error } = policyFileSchema.safeParse(value, { error: explain });
  if (data) return data;
  const misspelt = error.issues.filter(({ code }) => code === 'unrecognized_keys');
  const { path, problem } = (misspelt.length > 0 ? misspelt : error.issues)
    .map(faultOf)
    .reduce((first, fault) => (positionOf(fault.path).line < positionOf(first.path).line ? fault : first));
  throw invalidPolicy(file, `${nameOf(path)} ${problem}.`, positionOf(path));
}
