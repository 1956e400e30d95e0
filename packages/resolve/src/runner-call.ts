import { type Launch, type LaunchPackage, packagesOf, processOf } from '@census/core';
import { identifyLaunch } from './launch/identify.ts';
import type { LaunchInput } from './launch/input.ts';
import { EXEC_VERBS, takesValue as takesNpmValue, takesPnpmValue } from './launch/node-runners.ts';
import { type Parsed, readAllOptions, readOptions, valuesOf } from './launch/options.ts';
import { takesValue as takesPythonValue } from './launch/python-runners.ts';
import { programName, type Word } from './launch/words.ts';

/** What a package runner is asked to do: install these packages, then start one of their commands. */
export interface RunnerCall {
  /** The server's first. All are of one ecosystem. */
  packages: LaunchPackage[];
  /** Null for the default command of an npm package. */
  command: string | null;
  args: string[];
}

/** Options that change nothing once the packages are settled. Any other is left to the runner. */
const SETTLED = new Set(
  `-y -p -q -U --yes --no --quiet --silent --loglevel --package --from --spec --with --python
   --before --min-release-age --tag --exclude-newer --exclude-newer-package --resolution --prerelease
   --offline --prefer-offline --prefer-online --refresh --upgrade --isolated --native-tls
   --no-install --no-fund --no-audit --no-cache --no-progress --no-update-notifier
   --link-mode --cache --cache-dir`.split(/\s+/),
);
/** For uv, `--with` and `--no-cache`. To npm, `-w` names a workspace. */
const SETTLED_FOR_PYTHON = ['-w', '-n'];

const PYTHON_VERBS: Record<string, string[]> = { uvx: [], uv: ['tool', 'run'], pipx: ['run'] };

function optionsOf([first, ...args]: Word[]): Parsed | undefined {
  const program = programName(first?.text ?? '');
  const after = (verbs: string[]) =>
    verbs.every((verb, at) => args[at]?.text === verb) ? args.slice(verbs.length) : undefined;
  if (program === 'cmd') return args[0]?.text.toLowerCase() === '/c' ? optionsOf(args.slice(1)) : undefined;
  if (program === 'npx' || program === 'bunx') return readOptions(args, takesNpmValue);
  if (program === 'pnpx') return readOptions(args, takesPnpmValue);
  if (Object.hasOwn(PYTHON_VERBS, program)) {
    const rest = after(PYTHON_VERBS[program] ?? []);
    return rest && readOptions(rest, takesPythonValue);
  }
  const verbs = Object.hasOwn(EXEC_VERBS, program) ? EXEC_VERBS[program] : undefined;
  const rest = verbs?.map((verb) => after([verb])).find(Boolean);
  if (!rest) return undefined;
  if (program === 'npm') return readAllOptions(rest, takesNpmValue);
  return readOptions(rest, program === 'pnpm' ? takesPnpmValue : takesNpmValue);
}

/** Whether the launch asks for nothing but published packages. */
function isPlain({ kind, modifiers }: Launch, { options }: Parsed): boolean {
  const isSettled = (name: string) =>
    SETTLED.has(name) || (kind === 'pypi' && SETTLED_FOR_PYTHON.includes(name));
  const isHarmless = (one: Launch['modifiers'][number]) =>
    one.kind === 'extra_package'
      ? one.detail !== 'unpublished-code'
      : one.kind === 'option' && isSettled(one.detail);
  return options.every(({ name }) => isSettled(name)) && modifiers.every(isHarmless);
}

/**
 * Reads an entry that plainly calls a package runner. Undefined for any other, such as a shell line, a wrapper,
 * a gateway or an option that changes what is installed: only the runner can say what those start.
 *
 * @example
 * runnerCall({ command: 'npx', args: ['-y', 'notes-mcp', '--stdio'] }); // { packages: [...], command: null, args: ['--stdio'] }
 */
export function runnerCall({ command, args = [] }: LaunchInput): RunnerCall | undefined {
  const launch = identifyLaunch({ command, args });
  const started = processOf(launch);
  const packages = packagesOf(launch);
  const [main] = packages;
  const parsed = optionsOf([command ?? '', ...args].map((text) => ({ text, source: null })));
  const [program, ...rest] = parsed?.rest.map(({ text }) => text) ?? [];
  if (!main || !parsed || !program || /\s/.test(program)) return undefined;
  const isOneRunner = packages.every(
    (one) => one.kind === started.kind && one.launch.runner === main.launch.runner,
  );
  if (main.role === 'extra' || started.otherServer || !isOneRunner || !isPlain(started, parsed))
    return undefined;

  const packageOptions = main.kind === 'npm' ? ['-p', '--package'] : ['--from', '--spec'];
  if (valuesOf(parsed.options, ...packageOptions).length > 0)
    return /^\w[\w.-]*$/.test(program) ? { packages, command: program, args: rest } : undefined;
  // A package that is itself a runner, as dotenv is, stands before the one that the launch is said to be.
  if (!program.startsWith(main.name)) return undefined;
  return { packages, command: main.kind === 'pypi' ? main.name : null, args: rest };
}
