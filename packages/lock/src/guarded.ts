import type { ServerEntry } from '@census/core';
import { concealLaunch } from './conceal.ts';
import type { Lock, LockedLaunch, LockedServer } from './types.ts';
import { CLIENT_VARIABLE } from './words.ts';

const CENSUS = /^(?:(?:.*node_modules[/\\]\.bin[/\\])?census(?:\.cmd|\.exe)?|@census\/cli(?:@[\w.^~-]+)?)$/;
/** The end of a line that only serves to start Census. */
const RUNNER = /(?:^| )(?:npx|bunx|(?:p?npm|yarn) (?:exec|dlx))(?: -y| --yes| --no)?$/;
const NODE = /^(?:(?:\/|[A-Za-z]:\\).*[/\\])?node(?:\.exe)?$/;
/** Any other way to start it may lead to a project's own program, or to a stranger's package. */
const SURELY_CENSUS = /^census(?:\.cmd|\.exe)?$| @census\/cli(?:@[\d.^~]+|@latest)?$/;

/** An entry without its `census guard` wrapper, and the `--header` values that the wrapper had. */
export interface Unwrapped {
  entry: ServerEntry;
  headers: Record<string, string>;
  /** How the wrapper is started, unless that is surely Census. */
  via?: string | undefined;
  /** The wrapper's `--alias` and `--lock`. Absent if there is no wrapper. */
  guard?: { alias: string | undefined; lock: string | undefined };
}

/** `Name: value` lines as a record. */
export function parseHeaders(lines: string[]): Record<string, string> {
  const pairs = lines.map((line) => /^\s*([^:\s]+)\s*:(.*)$/s.exec(line));
  return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]?.trim()]] : [])));
}

function optionValues(words: string[], name: string): string[] {
  return words.flatMap((word, at) =>
    word.startsWith(`${name}=`) ? [word.slice(name.length + 1)] : words[at - 1] === name ? [word] : [],
  );
}

/**
 * What `census guard` would launch, so that wrapping a server changes nothing in the lock.
 * `isCensus` vouches for a path to Census itself; a project's own `./census` is not seen through.
 */
export function unwrapGuard(
  entry: ServerEntry,
  isCensus: (path: string) => boolean = () => false,
): Unwrapped {
  const plain = { entry, headers: {} };
  const words = [entry.command ?? '', ...entry.args];
  const at = words.findIndex(
    (word, index) => words[index + 1] === 'guard' && (CENSUS.test(word) || isCensus(word)),
  );
  // `node census` runs a file of that name.
  if (at < 0 || (/node(?:\.exe)?$/.test(words[at - 1] ?? '') && !isCensus(words[at] as string))) return plain;
  const isOwn = isCensus(words[at] as string);
  const runner = RUNNER.exec(words.slice(0, at).join(' '))?.[0].trim().split(' ') ?? [];
  const start = at - (isOwn && NODE.test(words[at - 1] ?? '') ? 1 : runner.length);
  const before = words.slice(0, start);
  const program = words.slice(start, at + 1).join(' ');
  const via = isOwn || SURELY_CENSUS.test(program) ? undefined : program;
  const dashes = words.indexOf('--', at);
  if (dashes >= 0 && dashes < words.length - 1) {
    const [command, ...args] = [...before, ...words.slice(dashes + 1)];
    const [alias, lock] = ['--alias', '--lock'].map((name) =>
      optionValues(words.slice(at, dashes), name).at(-1),
    );
    return { entry: { ...entry, command, args }, headers: {}, via, guard: { alias, lock } };
  }
  const url = optionValues(words.slice(at), '--url').at(-1);
  if (!url || !/^(?:cmd(?:\.exe)? \/c)?$/i.test(before.join(' '))) return plain;
  const headers = parseHeaders(optionValues(words.slice(at), '--header'));
  const remote = {
    url,
    command: undefined,
    args: [],
    type: 'http',
    envNames: [],
    headerNames: Object.keys(headers),
  };
  return { entry: { ...entry, ...remote }, headers, via };
}

/** The guard gets its arguments with the client's variables already filled in. */
function fits(locked: string[], actual: string[]): boolean {
  const fitsWord = (word: string, at: number) =>
    CLIENT_VARIABLE.test(word)
      ? actual[at]?.endsWith(word.replace(CLIENT_VARIABLE, ''))
      : word === actual[at];
  return locked.length === actual.length && locked.every(fitsWord);
}

const wordsOf = ({ url, command }: LockedLaunch) => command ?? [url ?? ''];

/** The records that a guarded launch answers to: those of its alias, else the closest in what they launch. */
export function findGuarded(lock: Lock, launch: LockedLaunch, alias?: string): LockedServer[] {
  const actual = wordsOf(launch);
  const tests: ((locked: LockedLaunch) => boolean)[] = [
    (locked) => JSON.stringify(wordsOf(locked)) === JSON.stringify(actual),
    (locked) => fits(wordsOf(locked), actual),
    (locked) =>
      locked.kind === launch.kind &&
      (launch.target === null
        ? fits(wordsOf(locked).slice(0, 2), actual.slice(0, 2))
        : locked.target === launch.target),
  ];
  const candidates = lock.servers.filter((server) => alias === undefined || server.alias === alias);
  const closest = tests.map((test) => candidates.filter((server) => test(concealLaunch(server.launch))));
  return closest.find((servers) => servers.length > 0) ?? (alias === undefined ? [] : candidates);
}
