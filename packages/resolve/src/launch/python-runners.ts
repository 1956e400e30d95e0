import type { LaunchModifier } from '@census/core';
import { splitFirst } from './node-runners.ts';
import { type Option, oneOf, type Parsed, readOptions, valuesOf } from './options.ts';
import { extraPackages, followPackage, mainPackage, unscoped } from './package-args.ts';
import { normalisePythonName, readPythonSpec } from './python-spec.ts';
import {
  addPackages,
  download,
  fromRegistries,
  type Inner,
  local,
  modify,
  other,
  type Reader,
  type Reading,
  registryModifier,
} from './reading.ts';
import { select } from './selection.ts';
import { isPath, isScript, isWebUrl, programName, slice, type Word } from './words.ts';

const isIndex = oneOf('--index --default-index --index-url -i --extra-index-url --find-links -f');
const changesCode = oneOf(`--with-editable --with-requirements --with-executables-from --overrides --override
  --constraints --constraint -c --config-file --exclude-newer --pip-args`);
const isOtherValue = oneOf(`--from --spec --with -w --python -p --directory --project --cache-dir --color
  --build-constraints --build-constraint -b --index-strategy --keyring-provider --resolution --prerelease
  --fork-strategy --exclude-newer-package --link-mode --config-setting --config-settings -C
  --config-settings-package --upgrade-package -P --reinstall-package --refresh-package --no-build-package
  --no-binary-package --no-build-isolation-package --python-preference --python-platform --allow-insecure-host
  --trusted-host --extra --no-extra --group --no-group --only-group --package --torch-backend --preview-features
  --backend --fetch-python --env-file`);
export const takesValue = (name: string): boolean => isOtherValue(name) || isIndex(name) || changesCode(name);

const isPython = (text: string): boolean => /^python[\d.]*(?:@.*)?$/.test(programName(text));

export const readUvx: Reader = (program, args, inner) =>
  readTool(program, readOptions(args, takesValue), inner);

/** `uv` and `pipx`, whose options may stand before and between their verbs. */
export const readPythonManager: Reader = (program, args, inner) => {
  let parsed = readOptions(args, takesValue);
  const take = (verb: string): boolean => {
    if (parsed.rest[0]?.text !== verb) return false;
    const next = readOptions(parsed.rest.slice(1), takesValue);
    parsed = { options: parsed.options.concat(next.options), rest: next.rest };
    return true;
  };
  if (program === 'pipx') return take('run') ? readTool('pipx run', parsed, inner) : other(program);
  if (take('tool'))
    return take('run') || take('uvx') ? readTool('uv tool run', parsed, inner) : other(program);
  return take('run') ? readUvRun(parsed, inner) : other(program);
};

function readTool(runner: string, { options, rest }: Parsed, inner: Inner): Reading {
  const [first, ...args] = splitFirst(rest);
  const from = valuesOf(options, '--from', '--spec').at(-1);
  const spec = from ?? first;
  if (!spec) return other(runner);
  if (!from && isPython(spec.text)) return readUvRun({ options, rest }, inner);
  const main = select(readPythonSpec(spec, runner, from || runner === 'pipx run' ? '==' : '@'), options);
  const extras = withPackages(options, runner);
  const modifiers = [...options.flatMap(optionModifiers), ...extraPackages(extras, main)];
  const installed = fromRegistries([main, ...extras], modifiers);
  if (first && isPython(first.text) && args.some(({ text }) => isScript(text)))
    return addPackages(local(runner), installed);
  // With `--from`, the command may be any program on the machine.
  if (
    from &&
    first &&
    (isPath(first.text) ||
      /^(?:(?:ba|z)?sh|cmd|env|node|npx)$/.test(first.text) ||
      (args[0]?.text === '-c' && isPython(first.text)))
  ) {
    return addPackages(modify(inner.command([first, ...args]), extraPackages([main])), installed);
  }
  return followPackage(addPackages(modify(main, modifiers), installed), args, inner);
}

/** `uv run` runs the project's own code, unless the command comes from a package given by `--with`. */
function readUvRun(parsed: Parsed, inner: Inner): Reading {
  const installed = fromRegistries(
    withPackages(parsed.options, 'uv run'),
    parsed.options.flatMap(optionModifiers),
  );
  return addPackages(readUvRunCommand(parsed, inner), installed);
}

function readUvRunCommand({ options, rest }: Parsed, inner: Inner): Reading {
  const runner = 'uv run';
  const [first, ...args] = rest;
  if (!first) return local(runner);
  if (isWebUrl(first.text)) return download(runner);
  if (isScript(first.text) || isPath(first.text)) return local(runner);
  const packages = withPackages(options, runner);
  const modifiers = options.flatMap(optionModifiers);
  if (/^(?:uvx|npx)$/.test(first.text)) return modify(inner.command(rest), modifiers);
  const module = isPython(first.text) && args[0]?.text === '-m' ? args[1]?.text : undefined;
  if (isPython(first.text) && !module)
    return inner.command(rest).downloads ? download(runner) : local(runner);
  const command = normalisePythonName(module ?? first.text);
  const main = mainPackage(packages, command);
  const name = normalisePythonName(unscoped(main?.launch.target ?? ''));
  const inProject = valuesOf(options, '--directory', '--project').length > 0;
  const isLibrary = name === 'mcp' || name === 'fastmcp';
  const provides =
    name === command ||
    (!isLibrary && (`${command}-`.startsWith(`${name}-`) || (!inProject && !module && /mcp/.test(name))));
  if (!main || !provides) return local(runner);
  return followPackage(
    modify(main, [...modifiers, ...extraPackages(packages, main)]),
    module ? args.slice(2) : args,
    inner,
  );
}

function withPackages(options: Option[], runner: string): Reading[] {
  return valuesOf(options, '--with', '-w')
    .flatMap(splitRequirements)
    .map((word) => select(readPythonSpec(word, runner), options));
}

/** `a,b[x,y]>=1,<2` is two requirements. */
function splitRequirements(word: Word): Word[] {
  return [...word.text.matchAll(/(?:\[[^[\]]*\]|,(?=\s?[<>=!~])|[^,])+/g)].map((match) =>
    slice(word, match.index, match.index + match[0].length),
  );
}

function optionModifiers({ name, value }: Option): LaunchModifier[] {
  if (isIndex(name)) return registryModifier(value?.text ?? '');
  const index = name === '--pip-args' && /(?:index-url|-i)[= ](\S+)/.exec(value?.text ?? '')?.[1];
  if (index) return registryModifier(index);
  return changesCode(name) ? [{ kind: 'option', detail: name }] : [];
}
