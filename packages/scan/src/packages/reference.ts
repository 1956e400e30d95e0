import { CensusError, type Ecosystem, isToken, type Pin, packageSubject } from '@census/core';

export interface RegistryReference {
  kind: Ecosystem;
  name: string;
  /** A version, tag or range, as written. */
  version: string | null;
  pin: Pin;
}

export interface GithubReference {
  kind: 'github';
  /** `owner/repo`. */
  name: string;
  /** A folder or file of the repository; empty for all of it. */
  path: string;
  /** A branch, tag or commit. */
  version: string | null;
  pin: Pin;
}

export type Reference = RegistryReference | GithubReference;

const MAX_LENGTH = 300;
const MAX_NAME = 214;
const NPM = /^((?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*)(?:@([\w.+*^~<>=| -]+))?$/;
const PYPI = /^([a-z\d](?:[\w.-]*[a-z\d])?)(?:\[[\w,.-]*\])?(?:(?:==|@)([\w.+!-]+))?$/i;
const GITHUB = /^([a-z\d][\w-]*)\/([\w.-]+)((?:\/[^/@\\\p{C}]+)*)\/?(?:@([\w.+/-]+))?$/iu;

const hasDotSegment = (path: string) => path.split('/').some((part) => part === '.' || part === '..');

function npmPin(version: string | undefined): Pin {
  if (version === undefined) return 'none';
  if (version === 'latest') return 'latest';
  if (/^[v=]?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version)) return 'exact';
  return /^(?!v\d|x$)[a-z][\w.-]*$/i.test(version) ? 'tag' : 'range';
}

function fromNpm(text: string): Reference | undefined {
  const [, name, version] = NPM.exec(text) ?? [];
  if (!name || name.length > MAX_NAME) return undefined;
  return { kind: 'npm', name, version: version ?? null, pin: npmPin(version) };
}

function fromPypi(text: string): Reference | undefined {
  const [, spelled, version] = PYPI.exec(text) ?? [];
  if (!spelled || spelled.length > MAX_NAME) return undefined;
  const name = packageSubject({ kind: 'pypi', name: spelled }).slice('pypi:'.length);
  if (version === undefined || version === 'latest')
    return { kind: 'pypi', name, version: null, pin: 'none' };
  return { kind: 'pypi', name, version, pin: 'exact' };
}

function fromGithub(text: string): Reference | undefined {
  const [, owner, repository = '', path = '', version] = GITHUB.exec(text) ?? [];
  const name = `${owner}/${repository.replace(/(?<=.)\.git$/, '')}`.toLowerCase();
  if (!owner || hasDotSegment(`${name}${path}/${version}`)) return undefined;
  const pin = version === undefined ? 'none' : /^[\da-f]{40}$/i.test(version) ? 'exact' : 'tag';
  return { kind: 'github', name, path: path.slice(1), version: version ?? null, pin };
}

const READERS = new Map([
  ['npm', fromNpm],
  ['pypi', fromPypi],
  ['github', fromGithub],
]);

/** Does the text mean a package, and not a file? */
export function isReference(text: string): boolean {
  return /^(npm|pypi|github):/i.test(text);
}

/** Throws `invalid_reference`. The error never quotes the text, which may be anything that was pasted. */
export function parseReference(text: string): Reference {
  const [, scheme = '', rest = ''] = /^(\w+):(.+)$/.exec(text.length > MAX_LENGTH ? '' : text.trim()) ?? [];
  const reference = READERS.get(scheme.toLowerCase())?.(rest);
  if (reference && isToken(reference.name))
    throw new CensusError(
      'invalid_reference',
      'That looks like a key, not the name of a package. It was sent nowhere.',
    );
  if (reference) return reference;
  throw new CensusError(
    'invalid_reference',
    `A reference is npm:<name>[@version], pypi:<name>[==version] or github:<owner>/<repo>[/<path>][@ref], in at most ${MAX_LENGTH} characters.`,
  );
}

/** The reference in its one spelling, at its own version or another. */
export function formatReference(reference: Reference, version = reference.version): string {
  const path = reference.kind === 'github' && reference.path ? `/${reference.path}` : '';
  const suffix = version === null ? '' : `${reference.kind === 'pypi' ? '==' : '@'}${version}`;
  return `${reference.kind}:${reference.name}${path}${suffix}`;
}
