import { type LaunchPackage, packagesOf, processOf } from '@census/core';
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
const SETTLED =
  /^(?:-[ypqwUn]|--(?:yes|no|quiet|silent|package|from|spec|with|python|before|min-release-age|tag|exclude-newer(?:-package)?|resolution|prerelease|prefer-o(?:ff|n)line|offline|no-(?:install|fund|audit|cache|progress|update-notifier)|loglevel|isolated|refresh|upgrade|native-tls|link-mode|cache-dir|cache))$/;

function optionsOf([first, ...args]: Word[]): Parsed | undefined {
  const program = programName(first?.text ?? '');
  const after = (...verbs: string[]) =>
    verbs.every((verb, at) => args[at]?.text === verb) ? args.slice(verbs.length) : undefined;
  if (program === 'cmd') return args[0]?.text.toLowerCase() === '/c' ? optionsOf(args.slice(1)) : undefined;
  if (program === 'npx' || program === 'bunx') return readOptions(args, takesNpmValue);
  if (program === 'pnpx') return readOptions(args, takesPnpmValue);
  const tool =
    program === 'uvx'
      ? args
      : program === 'uv'
        ? after('tool', 'run')
        : program === 'pipx'
          ? after('run')
          : undefined;
  if (tool) return readOptions(tool, takesPythonValue);
  const rest = Object.hasOwn(EXEC_VERBS, program)
    ? EXEC_VERBS[program]?.map((verb) => after(verb)).find(Boolean)
    : undefined;
  return (
    rest &&
    (program === 'npm' ? readAllOptions : readOptions)(
      rest,
      program === 'pnpm' ? takesPnpmValue : takesNpmValue,
    )
  );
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
  const { modifiers, otherServer, kind } = processOf(launch);
  const packages = packagesOf(launch);
  const parsed = optionsOf([command ?? '', ...args].map((text) => ({ text, source: null })));
  const [first, ...rest] = parsed?.rest ?? [];
  if (!parsed || !first || /\s/.test(first.text) || otherServer || packages[0]?.role === 'extra')
    return undefined;
  const isOption = (name: string) => SETTLED.test(name) && (kind === 'pypi' || !/^-[wn]$/.test(name));
  const isPlain =
    parsed.options.every(({ name }) => isOption(name)) &&
    modifiers.every((one) =>
      one.kind === 'extra_package'
        ? one.detail !== 'unpublished-code'
        : one.kind === 'option' && isOption(one.detail),
    );
  const named =
    kind === 'npm'
      ? valuesOf(parsed.options, '-p', '--package')
      : valuesOf(parsed.options, '--from', '--spec');
  const [main] = packages;
  // A package that is itself a runner, as dotenv is, stands before the one that the launch is said to be.
  const isMain =
    named.length > 0 ? /^\w[\w.-]*$/.test(first.text) : first.text.startsWith(main?.name ?? '\0');
  if (
    !main ||
    !isPlain ||
    !isMain ||
    packages.some((one) => one.kind !== kind || one.launch.runner !== main.launch.runner)
  )
    return undefined;
  const own = named.length > 0 ? first.text : kind === 'pypi' ? main.name : null;
  return { packages, command: own, args: rest.map(({ text }) => text) };
}
