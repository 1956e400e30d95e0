import type { LaunchModifier } from '@census/core';
import { readInterpreter } from './interpreters.ts';
import { npmPin, readNpmSpec } from './npm-spec.ts';
import { type Option, oneOf, type Parsed, readAllOptions, readOptions, valuesOf } from './options.ts';
import { extraPackages, followPackage, mainPackage } from './package-args.ts';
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
import { isPath, isScript, isWebUrl, programName, splitAtSpaces, type Word } from './words.ts';

const isRegistry = (name: string): boolean => /^--(?:(?:config\.)?(?:@[^:]+:)?registry|reg)$/.test(name);
const changesCode =
  oneOf(`--node-options --node-arg -n --userconfig --globalconfig --script-shell --shell --before
  --prefix --call -c --shell-mode --preload --import-map`);
const isNpmValue = oneOf(`-p --package -c --call --cache --prefix --userconfig --globalconfig --node-options
  --node-arg -n --shell --script-shell --loglevel -w --workspace --before --tag --proxy --https-proxy --noproxy
  --cafile --location -C --dir --cwd --filter -F --allow-build --reporter --omit --include --npm --scope --otp
  --min-release-age --fetch-timeout --fetch-retries --logs-dir --store-dir --cpu --os --libc --env-file --preload`);
export const takesValue = (name: string): boolean => isNpmValue(name) || isRegistry(name);
export const takesPnpmValue = (name: string): boolean => name !== '-c' && name !== '-w' && takesValue(name);

/** Commands that no `--package` is expected to provide. */
const isOwnProgram = oneOf(
  'node npx npm bun bunx deno sh bash zsh cmd powershell pwsh env python python3 uvx tsx ts-node',
);

export const readNpx: Reader = (program, args, inner) =>
  readExec(
    program,
    readOptions(args, program === 'npx' || program === 'bunx' ? takesValue : takesPnpmValue),
    inner,
  );

export const EXEC_VERBS: Record<string, string[]> = {
  npm: ['exec', 'x'],
  pnpm: ['dlx'],
  yarn: ['dlx'],
  bun: ['x'],
};

/** npm, pnpm, yarn and bun fetch a package under one verb. Every other verb runs what the project holds. */
export const readPackageManager: Reader = (program, args, inner) => {
  const isValue = program === 'pnpm' ? takesPnpmValue : takesValue;
  const { options, rest } = readOptions(args, isValue);
  const [verb, ...after] = rest;
  if (!verb || !EXEC_VERBS[program]?.includes(verb.text)) {
    return program === 'bun' ? readInterpreter(program, args, inner) : local(program);
  }
  // Unlike npx, npm goes on reading its own options after the package.
  const parsed = (program === 'npm' ? readAllOptions : readOptions)(after, isValue);
  const runner = `${program} ${EXEC_VERBS[program]?.[0]}`;
  return readExec(runner, { options: options.concat(parsed.options), rest: parsed.rest }, inner);
};

function readExec(runner: string, { options, rest }: Parsed, inner: Inner): Reading {
  const packages = valuesOf(options, '-p', '--package').map((word) =>
    select(readNpmSpec(word, runner), options),
  );
  const [first, ...args] = splitFirst(rest);
  const call = valuesOf(options, '-c', '--call');
  const modifiers = options.flatMap(optionModifiers);
  if (packages.length === 0) {
    if (!first) return call.length > 0 ? inner.line(call, 'posix') : other(runner);
    if (isScript(first.text) && /^(?:index|server|main|cli)\./.test(first.text)) return local(runner);
    return followPackage(
      modify(withTag(select(readNpmSpec(first, runner), options), options), modifiers),
      args,
      inner,
    );
  }
  if (first && (isOwnProgram(programName(first.text)) || isPath(first.text))) {
    const started = modify(inner.command([first, ...args]), [...modifiers, ...extraPackages(packages)]);
    return addPackages(started, fromRegistries(packages, modifiers));
  }
  const called = call.length > 0 ? [inner.line(call, 'posix')] : [];
  if (called[0]?.downloads) return addPackages(download(runner), fromRegistries(packages, modifiers));
  const main = mainPackage(packages, first?.text ?? call[0]?.text.split(' ')[0] ?? '') as Reading;
  modify(withTag(main, options), [...modifiers, ...extraPackages(packages, main)]);
  return followPackage(addPackages(main, [...fromRegistries(packages, modifiers), ...called]), args, inner);
}

/** `"some-package --stdio"` written as one argument. A range such as `@>=1 <2` also holds a space. */
export function splitFirst(words: Word[]): Word[] {
  const first = words[0];
  const isLine = first && /^\S+\s+(?:-|[a-z/.]|$)/i.test(first.text) && !isPath(first.text);
  return isLine && !/^\S+\s+-\s/.test(first.text) ? splitAtSpaces(first).concat(words.slice(1)) : words;
}

function withTag(reading: Reading, options: Option[]): Reading {
  const tag = valuesOf(options, '--tag').at(-1)?.text;
  if (tag && reading.launch.kind === 'npm' && reading.launch.version === null) {
    Object.assign(reading.launch, { version: tag, pin: npmPin(tag) });
  }
  return reading;
}

function optionModifiers({ name, value }: Option): LaunchModifier[] {
  if (isRegistry(name)) return registryModifier(value?.text ?? '');
  return changesCode(name) ? [{ kind: 'option', detail: name }] : [];
}

const isDenoValue = oneOf('-c --config --import-map --cert --location --seed --ext -L --log-level --preload');

export const readDeno: Reader = (program, args, inner) => {
  const leading = readOptions(args, isDenoValue);
  const verb = /^(?:run|x|serve)$/.exec(leading.rest[0]?.text ?? '')?.[0];
  const { options, rest } = verb ? readOptions(leading.rest.slice(1), isDenoValue) : leading;
  const [spec, ...after] = rest;
  if (!spec) return local(program);
  if (isWebUrl(spec.text)) return download(program);
  if (spec.text.startsWith('jsr:')) return other(program);
  if (!spec.text.startsWith('npm:') && verb !== 'x') return readInterpreter(program, args, inner);
  // A specifier may go on with the path of a program inside the package.
  const end = /^(?:npm:)?(?:@[^/]+\/)?[^/]+/.exec(spec.text)?.[0].length;
  const reading = readNpmSpec({ ...spec, text: spec.text.slice(0, end) }, 'deno run');
  return followPackage(modify(reading, options.flatMap(optionModifiers)), after, inner);
};
