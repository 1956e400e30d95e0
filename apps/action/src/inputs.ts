import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CensusError } from '@census/core';

export interface Inputs {
  paths: string[];
  cwd: string;
  strict: boolean;
  requireEvidence: boolean;
  allowEmpty: boolean;
  policyFile: string;
  /** The built-in policy under the file, or empty. */
  builtin: string;
  policyRef: string;
  fail: boolean;
}

export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const text = (name: string) => env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() ?? '';
  // A misspelt value must not switch a gate off.
  const flag = (name: string, otherwise: boolean) => {
    const value = text(name).toLowerCase() || String(otherwise);
    if (value === 'true' || value === 'false') return value === 'true';
    throw new CensusError('invalid_input', `The input ${name} must be true or false.`);
  };
  const cwd = resolve(text('working-directory'));
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CensusError('invalid_input', `The working-directory ${cwd} is not a folder.`);
  }
  const builtin = text('policy').startsWith('builtin:') ? text('policy') : '';
  if (builtin && env.CENSUS_POLICY) {
    throw new CensusError('invalid_input', 'Give either a built-in policy or CENSUS_POLICY, not both.');
  }
  return {
    paths: text('paths')
      .split('\n')
      .map((path) => path.trim())
      .filter(Boolean),
    cwd,
    strict: flag('strict', false),
    requireEvidence: flag('require-evidence', true),
    allowEmpty: flag('allow-empty', false),
    policyFile: builtin ? '' : text('policy'),
    builtin,
    policyRef: text('policy-ref'),
    fail: flag('fail', true),
  };
}
