import { MASK, maskArgs, type ServerEntry } from '@census/core';
import { entryInput } from '@census/resolve';
import { escapeRegExp, mapStrings, type Place, portablePaths } from './paths.ts';

/** Copies a JSON value without the secrets and folders that a server may have repeated in it. */
export type Scrub = <T>(value: T) => T;

/** Anything shorter would match ordinary words. */
const SHORTEST_SECRET = 6;
const SECRET_NAME = /key|token|secret|pass|auth|cred|cookie|session/i;
const RANDOM_RUN = /[\w-]{20,}/g;
const PATH = /^(?:[.~]*\/|[A-Za-z]:\\)/;
const DEEP_PATH = /^(?:\/|[A-Za-z]:\\)[^/\\]+[/\\][^/\\]/;

/** The stretches of `raw` that `masked` hides. */
function hiddenParts(raw: string, masked: string): string[] {
  const [first = '', ...rest] = masked.split(MASK);
  let at = first.length;
  return rest.map((piece, index) => {
    const end = index === rest.length - 1 ? raw.length - piece.length : raw.indexOf(piece, at + 1);
    const hidden = raw.slice(at, end < 0 ? undefined : end);
    at += hidden.length + piece.length;
    return hidden;
  });
}

function secretsOf(entry: ServerEntry, values: Record<string, string | undefined>): string[] {
  const { url, command, args = [] } = entryInput(entry);
  const masked = [url, command, ...args];
  const inLaunch = [entry.url, entry.command, ...entry.args].flatMap((raw, at) =>
    raw === undefined || PATH.test(masked[at] ?? '') ? [] : hiddenParts(raw, masked[at] ?? ''),
  );
  // Settings such as `us-east-1` stay: descriptions mention them anyway, and colleagues' values differ.
  const inValues = Object.entries(values).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) || maskArgs([value])[0] !== value ? [value] : [],
  );
  const paths = [...entry.args.map((arg) => arg.replace(/^--[\w-]+=/, '')), ...Object.values(values)];
  // A server may repeat only the token of `Bearer <token>` or of a piece of JSON, or the password of a URL.
  return [...inLaunch, ...inValues, ...paths.filter((path = '') => DEEP_PATH.test(path))]
    .flatMap((secret = '') => [
      secret,
      ...(PATH.test(secret) ? [] : (secret.match(RANDOM_RUN)?.filter((run) => /\d/.test(run)) ?? [])),
      /^\w+ (\S+)$/.exec(secret)?.[1],
      /^(?:\S+:\/\/)?[^:/]+:([^/]+?)(?:@|$)/.exec(secret)?.[1],
    ])
    .filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST_SECRET);
}

/** `entry` has its variables expanded; `values` are those of its own variables and headers. */
export function createScrub(
  entry: ServerEntry,
  values: Record<string, string | undefined>,
  place: Place,
): Scrub {
  const portable = portablePaths(place);
  const secrets = [...new Set(secretsOf(entry, values))]
    .filter((secret) => portable(secret) === secret || !PATH.test(secret))
    .sort((a, b) => b.length - a.length);
  const pattern = secrets.length > 0 ? new RegExp(secrets.map(escapeRegExp).join('|'), 'g') : null;
  const scrubText = (text: string) => portable(pattern ? text.replace(pattern, MASK) : text);
  return (value) => mapStrings(value, scrubText);
}
