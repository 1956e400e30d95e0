import { MASK, maskArgs, namesCredential, type ServerEntry, stableMask } from '@census/core';
import { entryInput, stableInput } from '@census/resolve';

/** An entry's own variables and headers. */
export type Values = Record<string, string | undefined>;

/** Anything shorter would match ordinary words. */
export const SHORTEST_SECRET = 6;
export const PATH = /^(?:[.~]*\/|[A-Za-z]:\\)/;

const SECRET_NAME = /key|token|secret|pass|auth|cred|cookie|session/i;
const PIN_NAME = /(?:^|[-_])(?:pin|otp)(?:$|[-_])|(?:secret|pass(?:word|code|wd)?|pwd)$/i;
const PIN = /^(?=.*\d)\w{4,5}$/;
const RANDOM_RUN = /[\w-]{20,}/g;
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

function hiddenInLaunch(entry: ServerEntry): string[] {
  const { url, command, args = [] } = stableInput(entry);
  const masked = [url, command, ...args];
  return [entry.url, entry.command, ...entry.args].flatMap((raw, at) =>
    raw === undefined || PATH.test(masked[at] ?? '') ? [] : hiddenParts(raw, masked[at] ?? ''),
  );
}

/** A server may repeat only the token of `Bearer <token>` or of a piece of JSON, or the password of a URL. */
function withParts(secrets: string[]): string[] {
  return secrets
    .flatMap((secret) => [
      secret,
      ...(PATH.test(secret) ? [] : (secret.match(RANDOM_RUN)?.filter((run) => /\d/.test(run)) ?? [])),
      /^\w+ (\S+)$/.exec(secret)?.[1],
      /^(?:\S+:\/\/)?[^:/]+:([^/]+?)(?:@|$)/.exec(secret)?.[1],
    ])
    .filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST_SECRET);
}

/** The secrets and folders that every release has taken out as they are written. Locks depend on this list. */
export function writtenSecrets(entry: ServerEntry, values: Values): string[] {
  // Settings such as `us-east-1` stay: descriptions mention them anyway, and colleagues' values differ.
  const inValues = Object.entries(values).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) || stableMask.args([value])[0] !== value ? [value] : [],
  );
  const paths = [...entry.args.map((arg) => arg.replace(/^--[\w-]+=/, '')), ...Object.values(values)];
  const folders = paths.filter((path): path is string => DEEP_PATH.test(path ?? ''));
  return withParts([...hiddenInLaunch(entry), ...inValues, ...folders]);
}

/** The hidden stretches of the launch as one line. A phrase counts whole, since its words are ordinary ones. */
function hiddenInLine(entry: ServerEntry): string[] {
  const { url, command, args = [] } = entryInput(entry);
  const lineOf = (words: (string | undefined)[]) => words.filter(Boolean).join(' ');
  const shown = lineOf([url, command, ...args]).replace(/\*{3}(?: \*{3})+/g, MASK);
  return hiddenParts(lineOf([entry.url, entry.command, ...entry.args]), shown);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Every secret of an entry that is known: its values, phrases, logins and PINs. */
export function allSecrets(entry: ServerEntry, values: Values): string[] {
  const named = Object.entries(values).map(([name, value = '']) => ({ name, value }));
  const credentials = named.filter(
    ({ name, value }) => namesCredential(name) || maskArgs([value])[0] !== value,
  );
  const pins = named.filter(({ name, value }) => PIN_NAME.test(name) && PIN.test(value));
  const secrets = withParts([...hiddenInLine(entry), ...credentials.map(({ value }) => value)]);
  const loginPasswords = secrets.flatMap(
    (secret) => /^\w+\/([^/@\s]*\d[^/@\s]*)(?:@|$)/.exec(secret)?.[1] ?? [],
  );
  const long = [...writtenSecrets(entry, values), ...secrets, ...loginPasswords]
    .filter((secret) => !PATH.test(secret) || !/^[\w .~:/\\-]+$/.test(secret))
    .flatMap((secret) => [secret, decoded(secret)])
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  return [...new Set([...long, ...pins.map(({ value }) => value)])];
}
