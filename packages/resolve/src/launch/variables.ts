import { type Launch, type LaunchModifier, processOf, searchesProject } from '@census/core';
import { modify, type Reading, registryModifier } from './reading.ts';

export interface Variable {
  name: string;
  /** Known only where the launch itself sets it. */
  value?: string;
}

const ANY_CODE = /^(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV)$/i;
const NODE_CODE =
  /^(?:NODE_OPTIONS|NODE_PATH|BUN_OPTIONS|npm_config_(?:node[-_]options|script[-_]shell|userconfig|globalconfig|package|call|tag|before))$/i;
const PYTHON_CODE =
  /^(?:PYTHONPATH|PYTHONHOME|UV_(?:OVERRIDE|CONSTRAINT|CONFIG_FILE|EXCLUDE_NEWER)|PIP_(?:CONFIG_FILE|CONSTRAINT))$/i;
const NPM_REGISTRY = /^(?:(?:p?npm|bun)_config_(?:@.+:)?registry|YARN_(?:NPM_)?REGISTRY(?:_SERVER)?)$/i;
const PYPI_INDEX = /^(?:UV_(?:DEFAULT_)?INDEX|(?:UV|PIP)_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS))$/i;

const PATTERNS: Record<string, { code: RegExp[]; registry?: RegExp }> = {
  npm: { code: [ANY_CODE, NODE_CODE], registry: NPM_REGISTRY },
  pypi: { code: [ANY_CODE, PYTHON_CODE], registry: PYPI_INDEX },
  nuget: { code: [ANY_CODE, /^DOTNET_STARTUP_HOOKS$/i] },
  oci: { code: [ANY_CODE, /^(?:NODE_OPTIONS|PYTHONPATH)$/i] },
};

/** Records the variables that change what the launch runs, or where one of its packages comes from. */
export function applyVariables(reading: Reading, variables: Variable[]): Reading {
  if (variables.length === 0) return reading;
  const started = processOf(reading.launch);
  for (const launch of started.extras ?? []) {
    const registries = variableModifiers(launch, variables).filter(({ kind }) => kind === 'registry');
    modify({ launch }, registries);
  }
  return modify(reading, variableModifiers(started, variables));
}

function variableModifiers({ kind }: Launch, variables: Variable[]): LaunchModifier[] {
  const patterns = PATTERNS[kind];
  if (!patterns) return [];
  return variables.flatMap(({ name, value }): LaunchModifier[] => {
    if (patterns.registry?.test(name))
      return value ? registryModifier(value) : [{ kind: 'registry', detail: name }];
    const changesCode =
      name.toUpperCase() === 'PATH'
        ? searchesProject(value ?? '')
        : patterns.code.some((pattern) => pattern.test(name));
    return changesCode ? [{ kind: 'variable', detail: name }] : [];
  });
}

/** Reads `NAME=value` and PowerShell's `$env:NAME=value`. */
export function readAssignment(text: string): Variable | undefined {
  const match = text.includes('=') ? /^(?:\$env:)?([A-Za-z_][\w@:.-]*)=(.*)$/is.exec(text) : null;
  return match?.[1] ? { name: match[1], value: match[2] } : undefined;
}
