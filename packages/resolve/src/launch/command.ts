import { isPackageLaunch, type LaunchModifier, stableMask } from '@census/core';
import { lineDownloadsAndRuns } from './downloads.ts';
import { lookedUpRunner, trailingLaunch, withRunnerVariables } from './hidden-runners.ts';
import { oneOf } from './options.ts';
import { followBridge } from './package-args.ts';
import { readerOf } from './programs.ts';
import { addPackages, type Inner, local, modify, other, type Reading } from './reading.ts';
import { type ShellCommand, splitCommands, type Token, tokenize, tokenizeJoined } from './shell.ts';
import { applyVariables, readAssignment, type Variable } from './variables.ts';
import { isPath, isScript, programName, slice, type Word } from './words.ts';

/** Wrappers inside wrappers. Real launches reach about five. */
const MAX_DEPTH = 16;
/** These bound the work on a crafted line. Past them a launch is unknown. */
const MAX_COMMANDS = 1000;
const MAX_SUBSTITUTION_DEPTH = 4;
const MAX_WRAPPED_WORDS = 20_000;

/** Commands that prepare, filter or tidy up, and so are not the server. */
const isHelper =
  oneOf(`cd pushd popd set-location source . export set unset setx eval echo printf cat tee grep sed
  awk jq tr sleep true false : exit return wait trap kill rm mkdir touch chmod chcp test [ [[ if for while which type`);

/** What follows these runs on another machine, or in a container. */
const runsElsewhere = oneOf(
  'ssh kubectl docker podman nerdctl finch container docker-compose podman-compose',
);

/** Reads an entry's command, which may be a program or a whole line, and its arguments. */
export function readEntryCommand(command: Word, args: Word[]): Reading {
  const { text } = command;
  if (!/\s|^["']/.test(text)) return readCommand([command, ...args], 0);
  const dialect = /[A-Za-z]:\\|\.\\|^cmd\b/.test(text) ? 'windows' : 'posix';
  if (!isPath(text) || text.startsWith('. ')) return readLine([...tokenize(command, dialect), ...args], 0);
  // A path may hold spaces, so it ends only where a known program's name does.
  const end = [...text.slice(0, 1000).matchAll(/\s|$/g)].find(({ index }) =>
    readerOf(programName(text.slice(0, index))),
  )?.index;
  if (end !== undefined && !/\s(?:-|[./~])|[;&|]/.test(text.slice(0, end))) {
    return readLine([slice(command, 0, end), ...tokenize(slice(command, end), dialect), ...args], 0);
  }
  return /[;&|]|\s-/.test(text) ? readLine([...tokenize(command, dialect), ...args], 0) : local(null);
}

function readCommand(words: Word[], depth: number): Reading {
  const start = words.findIndex(({ text }) => !readAssignment(text));
  const program = words[start];
  if (!program || depth > MAX_DEPTH || depth * words.length > MAX_WRAPPED_WORDS) return other(null);
  const reading = readProgram(program.text, words.slice(start + 1), depth);
  return start === 0 ? reading : applyVariables(reading, assignmentsOf(words.slice(0, start)));
}

function readProgram(path: string, args: Word[], depth: number): Reading {
  const name = lookedUpRunner(path) ?? programName(path);
  let isWrapper = false;
  const inner: Inner = {
    command(words) {
      isWrapper = true;
      return readCommand(words, depth + 1);
    },
    line(words, dialect) {
      isWrapper = true;
      return readLine(tokenizeJoined(words, dialect), depth + 1);
    },
  };
  const reader = readerOf(name);
  const reading = reader ? reader(name, args, inner) : readUnknown(path, args);
  // A project can ship any program under a runner's name.
  if (reader && isProjectPath(path)) modify(reading, [{ kind: 'option', detail: `./${name}` }]);
  const isUnread = reading.launch.target === null && !reading.downloads && !isWrapper;
  const trailing = isUnread && !isHelper(name) && !runsElsewhere(name) && trailingLaunch(args);
  const started = trailing && inner.command(trailing);
  if (!started) return reading;
  if (started.launch.target === null) return addPackages(reading, [started]);
  return modify(addPackages(started, [reading]), [{ kind: 'compound_command', detail: shownProgram(name) }]);
}

function isProjectPath(path: string): boolean {
  return (
    /^(?:\.|[\w-]+[/\\]|\$\{?(?:workspace|CLAUDE_P|PWD|extensionPath))/.test(path) &&
    !/node_modules.\.bin.census/.test(path)
  );
}

function readUnknown(program: string, args: Word[]): Reading {
  const isFile = /[/\\]/.test(program) || isScript(program);
  const reading = local(null, isFile ? 'local_script' : 'command_not_recognized');
  return followBridge(reading, programName(program), args) ?? reading;
}

interface Step extends ShellCommand {
  reading: Reading;
}

function readLine(tokens: Token[], depth: number): Reading {
  const commands = splitCommands(tokens);
  if (commands.length > MAX_COMMANDS) return other(null);
  const steps = withRunnerVariables(commands).map((command) => ({
    ...command,
    reading: readCommand(command.words, depth),
  }));
  const main = mainStep(steps);
  if (!main) return other(null);
  const { reading } = main;
  const others = steps.filter((step) => step !== main);
  addPackages(
    reading,
    others.map((step) => step.reading),
  );
  addPackages(
    reading,
    commands.flatMap(({ words }) => substitutions(words, depth)),
  );
  applyVariables(
    reading,
    others.flatMap(({ words }) => assignmentsOf(words)),
  );
  modify(reading, others.map(sideModifier));
  if (main.words.some(({ text }) => /\$\(|`|<\(/.test(text)))
    modify(reading, [{ kind: 'compound_command', detail: '$(…)' }]);
  if (others.some((step) => step.reading.downloads) || lineDownloadsAndRuns(steps)) reading.downloads = true;
  return reading;
}

/** The commands inside `$(…)`, `<(…)` and backquotes, which run before the command that holds them. */
function substitutions(words: Word[], depth: number): Reading[] {
  if (depth > MAX_SUBSTITUTION_DEPTH) return [];
  return words.flatMap(({ text }) => {
    const start = text.search(/(?<=[$<]\(|`)/);
    if (start < 0) return [];
    const line = text.slice(start).replaceAll('`', ';');
    return [readLine(tokenize({ text: line, source: null }, 'posix'), depth + 1)];
  });
}

/** The last command that can be the server. What follows `||` runs only if that one fails. */
function mainStep(steps: Step[]): Step | undefined {
  const candidates = steps.filter(canBeServer);
  const last = candidates.findLast(({ after }) => after !== '||') ?? candidates[0] ?? steps.at(-1);
  if (last?.reading.launch.target !== null) return last;
  // `npx tsc && node x.js` only builds with its package, but a trailing command must not hide a server.
  const isServer = ({ reading: { launch } }: Step): boolean =>
    launch.target !== null && (last.after !== '&&' || /mcp/i.test(launch.target));
  return candidates.findLast(isServer) ?? last;
}

function canBeServer({ words }: Step): boolean {
  const index = words.findIndex(({ text }) => !readAssignment(text));
  const name = programName(words[index]?.text ?? ':');
  const next = words[index + 1]?.text;
  return name === 'nvm' ? next === 'exec' : !isHelper(name) && !(name === 'command' && next === '-v');
}

function sideModifier({ reading: { launch }, words }: Step): LaunchModifier {
  if (isPackageLaunch(launch)) {
    return { kind: 'extra_package', detail: launch.target };
  }
  const first = words[0]?.text ?? '';
  const isAssignment = readAssignment(first) || first.startsWith('$env:');
  return { kind: 'compound_command', detail: isAssignment ? 'export' : shownProgram(first) };
}

function shownProgram(program: string): string {
  return program === '.' ? 'source' : /^\[\[?$/.test(program) ? 'test' : stableMask.args([program]).join('');
}

function assignmentsOf(words: Word[]): Variable[] {
  return words.flatMap(({ text }) => readAssignment(text) ?? []);
}
