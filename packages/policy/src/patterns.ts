import {
  type EntryInput,
  type Launch,
  type Method,
  matchesGlob,
  packageSubject,
  stableFormOf,
} from '@census/core';
import { type Address, parseAddress } from './hosts.ts';
import type { Policy, PrivateRule } from './policy.ts';

/** What patterns are matched against. The alias is absent on purpose: whoever writes a config chooses it. */
export interface Target {
  launch: Launch;
  version?: string | null;
  serverName?: string | null;
  method?: Method | null;
  candidates?: string[];
  input?: EntryInput | undefined;
  /** The same with nothing masked, so that a word which only looks like a secret can still be denied. */
  written?: EntryInput | undefined;
}

/** The origin and the path are matched apart, so that a `*` in the host cannot reach into the path. */
function matchesUrl(glob: string, { scheme, host, port, path }: Address): boolean {
  const slash = glob.indexOf('/', glob.indexOf('://') + 3);
  const [originGlob, pathGlob] = slash < 0 ? [glob, '/'] : [glob.slice(0, slash), glob.slice(slash)];
  if (!matchesGlob(originGlob, `${scheme}://${host}${port && `:${port}`}`)) return false;
  const bare = path.endsWith('/') ? path.slice(0, -1) : path;
  return matchesGlob(pathGlob, bare) || matchesGlob(pathGlob, `${bare}/`);
}

function matchesPackage(kind: string, glob: string, { launch, version }: Target): boolean {
  if (launch.kind !== kind || launch.target === null) return false;
  const name =
    kind === 'pypi' ? packageSubject({ kind, name: launch.target }).slice(5) : launch.target.toLowerCase();
  const at = version ?? launch.version;
  return matchesGlob(glob, name) || (at !== null && matchesGlob(glob, `${name}@${at.toLowerCase()}`));
}

/** The command line, and the one that a `census guard` around it starts. */
function commandLines(input: EntryInput | undefined, purpose: Purpose): string[] {
  if (input?.command === undefined) return [];
  const words = [input.command, ...(input.args ?? [])];
  const guard = words.indexOf('guard');
  const dashes = words.indexOf('--', guard);
  const isGuard = purpose === 'tighten' ? guard > 0 : guard === 1 && input.command === 'census';
  const lines = isGuard && dashes > 0 ? [words, words.slice(dashes + 1)] : [words];
  return lines.map((line) => line.join(' ').normalize().replaceAll('\\', '/'));
}

function namesOf(target: Target, purpose: Purpose): string[] {
  const own = target.serverName ? [target.serverName] : [];
  if (purpose === 'loosen') return target.method === 'server_name' ? [] : own;
  // Listing a denied package under a second name must not free it.
  return target.launch.kind === 'remote' ? own : [...own, ...(target.candidates ?? [])];
}

function matchesCommand(glob: string, target: Target, purpose: Purpose): boolean {
  const lines = commandLines(target.input && stableFormOf(target.input), purpose);
  if (purpose === 'tighten')
    return [...lines, ...commandLines(target.written, purpose)].some((line) => matchesGlob(glob, line));
  // A client connects to an entry's URL whatever command stands beside it.
  if (target.input?.url !== undefined) return false;
  // `./tools/*` must not approve `./tools/../../elsewhere`.
  return lines.some(
    (line) => line.split('../').length <= glob.split('../').length && matchesGlob(glob, line),
  );
}

/** In doubt, a pattern that tightens matches and one that loosens does not. */
export type Purpose = 'tighten' | 'loosen';

/** `pattern` is `*` or `<kind>:<glob>`, in the normal form that loading a policy gives it. */
export function matchesPattern(pattern: string, target: Target, purpose: Purpose): boolean {
  if (pattern === '*') return true;
  const colon = pattern.indexOf(':');
  const [kind, glob] = [pattern.slice(0, colon), pattern.slice(colon + 1)];
  if (kind === 'name') return namesOf(target, purpose).some((name) => matchesGlob(glob, name));
  if (kind === 'command') return matchesCommand(glob, target, purpose);
  if (kind !== 'host' && kind !== 'url') return matchesPackage(kind, glob, target);
  const address = target.launch.kind === 'remote' ? parseAddress(target.launch.target) : null;
  if (!address) return false;
  return kind === 'host' ? matchesGlob(glob, address.host) : matchesUrl(glob, address);
}

export function privateRules(policy: Policy, launch: Launch): PrivateRule[] {
  return policy.private.filter(({ pattern }) => matchesPattern(pattern, { launch }, 'loosen'));
}

/**
 * Is the launch's own target under a private scope or on an internal host? Ask of a bridge separately.
 *
 * @example
 * isPrivate(policy, identifyLaunch({ command: 'npx', args: ['@acme/tools'] }));
 */
export function isPrivate(policy: Policy, launch: Launch): boolean {
  return privateRules(policy, launch).length > 0;
}

/**
 * `claimed`: only the project calls it private. Nobody is asked about it, but what is known still counts, so that
 * a project cannot hide an advisory. `byRunner`: the user's runner fetches it from a private registry.
 */
export function privacyOf(policy: Policy, launch: Launch, byRunner = false): 'public' | 'claimed' | 'hidden' {
  const declared = privateRules(policy, launch);
  if (declared.length === 0) return byRunner ? 'hidden' : 'public';
  return declared.every(({ origin, overruled }) => origin.level === 'project' || overruled)
    ? 'claimed'
    : 'hidden';
}
