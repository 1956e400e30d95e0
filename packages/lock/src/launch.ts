import { digestOf, type Launch, processOf, type ServerEntry, stableMask } from '@census/core';
import { stableInput, stableLaunch } from '@census/resolve';
import { concealLaunch } from './conceal.ts';
import { mapStrings, type Place, portablePaths } from './paths.ts';
import type { LockedLaunch } from './types.ts';
import { fingerprint, lockedCommand, lockedWord, writtenWords } from './words.ts';

/** What an entry says beside its command, as written. */
export interface LaunchDetails {
  cwd?: string | undefined;
  env?: Record<string, string> | undefined;
  envFile?: string | undefined;
  /** A command that the client runs to get headers. */
  headersHelper?: string | undefined;
  /** How a `census guard` around it is started, if that may be another program than Census. */
  via?: string | undefined;
}

/** Variables that choose the program, or load code into it. */
const STEERING =
  /^(?:PATH|NODE_(?:OPTIONS|PATH)|BUN_OPTIONS|PYTHON(?:PATH|HOME)|RUBY(?:OPT|LIB)|PERL5(?:OPT|LIB)|JAVA_TOOL_OPTIONS|CLASSPATH|(?:DY)?LD_\w+|BASH_ENV|DOTNET_STARTUP_HOOKS|DOCKER_HOST)$/i;

function companions({ bridge, otherServer, modifiers }: Launch): string[] {
  return [
    ...(bridge ? [`bridge ${bridge.target ?? bridge.kind}`, ...companions(bridge)] : []),
    ...(otherServer ? [`server ${otherServer}`] : []),
    ...modifiers.map(({ kind, detail }) => `${kind} ${lockedWord(detail)}`),
  ];
}

/** The variables whose value decides what runs, each with a fingerprint of that value. */
function steeringOf({ args }: ServerEntry, launch: Launch, env: Record<string, string>): string[] {
  const named = processOf(launch).modifiers.map(({ detail }) => detail);
  const inline = args.flatMap(writtenWords).map((word) => /^(\w+)=(.*)$/s.exec(word)?.slice(1) ?? []);
  return [...Object.entries(env), ...inline]
    .filter(([name = '']) => STEERING.test(name) || named.includes(name))
    .map(
      ([name, value = '']) =>
        `${name}=\${hidden:${fingerprint(value.replace(/\b\w+:\/\/\S+/g, stableMask.url))}}`,
    );
}

/** After `--package`, a runner starts whichever program comes next, of that package or not. */
function programOf(command: string[], { runner }: Launch): string[] {
  const option = command.findIndex((word) => /^(?:-p$|--(?:package|from|spec)\b)/.test(word));
  const operands = command.slice(option + 1).filter((word) => !word.startsWith('-'));
  const program = operands[command[option]?.includes('=') ? 0 : 1];
  const isRunners =
    option > 0 && command.slice(1, option).every((word) => /^(?:-|exec$|dlx$|run$)/.test(word));
  return runner && isRunners && program ? [`program ${program}`] : [];
}

function describe(entry: ServerEntry, details: LaunchDetails): Omit<LockedLaunch, 'digest'> {
  const { cwd, env = {}, envFile, headersHelper, via } = details;
  const launch = stableLaunch(entry);
  const command = lockedCommand(entry);
  const sorted = (names: string[]) => (names.length > 0 ? [...new Set(names)].sort() : undefined);
  const helper = (label: string, line: string | undefined) =>
    line ? [`${label} ${lockedCommand({ ...entry, command: line, args: [] })}`] : [];
  return {
    kind: launch.kind,
    target: launch.target && lockedWord(launch.target),
    requested: processOf(launch).version ?? undefined,
    with: sorted([
      ...companions(launch),
      ...steeringOf(entry, launch, env),
      ...(launch.kind === 'oci' ? [] : programOf(command ?? [], processOf(launch))),
      ...helper('headersHelper', headersHelper),
      ...helper('guard', via),
    ]),
    url: stableInput(entry).url,
    command,
    cwd: cwd && lockedWord(cwd),
    env: sorted([...entry.envNames, ...(envFile ? [`from ${lockedWord(envFile)}`] : [])]),
    headers: sorted(entry.headerNames),
  };
}

/** What the lock records of an entry's launch. */
export function lockLaunch(entry: ServerEntry, place: Place, details: LaunchDetails = {}): LockedLaunch {
  const portable = <T>(value: T) => mapStrings(value, portablePaths(place));
  const moved = { ...entry, ...portable({ command: entry.command, args: entry.args }) };
  return concealLaunch({ ...describe(moved, portable(details)), digest: digestOf(describe(entry, details)) });
}
