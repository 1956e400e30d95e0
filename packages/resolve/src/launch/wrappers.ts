import { readNpmSpec } from './npm-spec.ts';
import { oneOf, readOptions, valuesOf } from './options.ts';
import { extraPackages, followPackage, mainPackage } from './package-args.ts';
import { readPythonSpec } from './python-spec.ts';
import { addPackages, local, modify, other, type Reader, remote } from './reading.ts';
import { slice, type Word } from './words.ts';

interface Wrapper {
  /** One of these must follow the program. */
  verbs?: string;
  /** Its options that take a value. */
  values?: string;
  /** How many words stand between its options and the command. */
  operands?: number;
  /** The command follows one of these words, wherever it stands. */
  markers?: string;
}

/** Programs that set something up and then start the command they are given. */
const WRAPPERS: Record<string, Wrapper> = {
  exec: { values: '-a' },
  command: {},
  call: {},
  nohup: {},
  setsid: {},
  time: {},
  winpty: {},
  caffeinate: {},
  corepack: {},
  arch: {},
  'cross-env': {},
  'flatpak-spawn': {},
  'distrobox-host-exec': {},
  'host-spawn': {},
  proxychains: { values: '-f' },
  proxychains4: { values: '-f' },
  sudo: { values: '-u -g --user --group' },
  doas: { values: '-u' },
  nice: { values: '-n' },
  stdbuf: { values: '-i -o -e' },
  timeout: { values: '-s -k --signal --kill-after', operands: 1 },
  'xvfb-run': { values: '-s -n -f -e --server-args' },
  dotenv: { values: '-e -v -f --file', markers: '-- run' },
  dotenvx: { verbs: 'run', values: '-f -e --env-file --env', markers: '--' },
  'env-cmd': { values: '-f -e --file --environments' },
  envmcp: { values: '-e --env-file' },
  envchain: { operands: 1 },
  direnv: { verbs: 'exec', operands: 1 },
  op: { verbs: 'run', markers: '--' },
  bws: { verbs: 'run', markers: '--' },
  doppler: { verbs: 'run', markers: '--' },
  infisical: { verbs: 'run', markers: '--' },
  'aws-vault': { verbs: 'exec', markers: '--' },
  asdf: { verbs: 'exec' },
  pyenv: { verbs: 'exec' },
  nodenv: { verbs: 'exec' },
  fnm: { verbs: 'exec', values: '--using' },
  'nvm-exec': {},
  n: { verbs: 'exec', operands: 1 },
  nvm: { verbs: 'exec', operands: 1 },
  volta: { verbs: 'run', values: '--node --npm --pnpm --yarn --env' },
  devbox: { verbs: 'run', values: '-c --config' },
  pixi: { verbs: 'run', values: '-e --environment --manifest-path' },
  conda: { verbs: 'run', values: '-n --name -p --prefix --cwd' },
  micromamba: { verbs: 'run', values: '-n --name -p --prefix --cwd' },
  poetry: { verbs: 'run', values: '-C --directory' },
  pipenv: { verbs: 'run' },
  nix: { verbs: 'shell develop', markers: '-c --command' },
};

function wrapperReader({ verbs, values = '', operands = 0, markers }: Wrapper): Reader {
  return (program, args, inner) => {
    if (verbs && !oneOf(verbs)(args[0]?.text ?? '')) return other(program);
    const words = verbs ? args.slice(1) : args;
    const marker = markers ? words.findIndex(({ text }) => markers.split(' ').includes(text)) : -1;
    const command =
      marker < 0 ? readOptions(words, oneOf(values)).rest.slice(operands) : words.slice(marker + 1);
    const rest = command[0]?.text === '--' ? command.slice(1) : command;
    return rest.length > 0 ? inner.command(rest) : local(program);
  };
}

const isEnvValue = oneOf('-u --unset -C --chdir -S --split-string -P');

const readEnv: Reader = (_program, args, inner) => {
  const { options, rest } = readOptions(args, isEnvValue);
  const line = valuesOf(options, '-S', '--split-string');
  return line.length > 0 ? inner.line([...line, ...rest], 'posix') : inner.command(rest);
};

const readNixShell: Reader = (program, args, inner) => {
  const line = after(args, '--run')[0] ?? after(args, '--command')[0];
  return line ? inner.line([line], 'posix') : other(program);
};

/** `mise exec [tool@version…] -- <command>`, where a tool may be a package: `npm:notes`, `pipx:notes`. */
const readMise: Reader = (program, args, inner) => {
  const [verb, ...words] = readOptions(args, oneOf('-C --cd -E --env')).rest;
  if (verb?.text !== 'exec' && verb?.text !== 'x') return other(program);
  const command = after(words, '--');
  if (command.length === 0) return inner.command(words);
  const packages = words.slice(0, -command.length).flatMap((word) => {
    if (word.text.startsWith('npm:')) return readNpmSpec(word, 'mise exec');
    return word.text.startsWith('pipx:') ? readPythonSpec(slice(word, 5), 'mise exec', '@') : [];
  });
  const started = inner.command(command);
  const isBareName = started.launch.kind === 'local' && started.unknown === 'command_not_recognized';
  const main = isBareName ? mainPackage(packages, command[0]?.text ?? '') : undefined;
  if (!main) return addPackages(modify(started, extraPackages(packages)), packages);
  return followPackage(
    addPackages(modify(main, extraPackages(packages, main)), packages),
    command.slice(1),
    inner,
  );
};

/** `census guard [flags] -- <command>` and `census guard --url <address>`. */
const readCensus: Reader = (program, args, inner) => {
  const command = after(args, '--');
  const own = args.slice(0, args.length - command.length).map(({ text }) => text);
  if (!own.includes('guard')) return local(null, 'command_not_recognized');
  if (command.length > 0) return inner.command(command);
  const url = after(args, '--url')[0]?.text ?? own.find((text) => text.startsWith('--url='))?.slice(6);
  return url ? remote(url) : other(program);
};

function after(words: Word[], marker: string): Word[] {
  const index = words.findIndex(({ text }) => text === marker);
  return index < 0 ? [] : words.slice(index + 1);
}

export const WRAPPER_READERS: Record<string, Reader> = {
  ...Object.fromEntries(Object.entries(WRAPPERS).map(([name, wrapper]) => [name, wrapperReader(wrapper)])),
  env: readEnv,
  mise: readMise,
  'nix-shell': readNixShell,
  census: readCensus,
};
