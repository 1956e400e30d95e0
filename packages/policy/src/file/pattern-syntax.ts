import * as z from 'zod/mini';

const MAX_LENGTH = 500;

const HOST = String.raw`(?:[\w*.-]+|\[[\da-fA-F:]+\])`;

/** What may follow each kind of pattern. */
const GLOBS = {
  npm: String.raw`[\w@*./~+-]+`,
  pypi: String.raw`[\w@*.!+-]+`,
  oci: String.raw`[\w@*./:-]+`,
  nuget: String.raw`[\w@*.+-]+`,
  git: String.raw`\S+`,
  name: String.raw`[\w@*./:-]+`,
  host: HOST,
  url: String.raw`[a-zA-Z*]+://${HOST}(?::[\d*]+)?(?:/[^\s?#]*)?`,
  command: String.raw`\S.*`,
};

const KINDS = Object.entries(GLOBS).map(([kind, glob]) => `${kind}:${glob}`);

const HINTS: Record<string, string> = {
  npm: 'must name a package, as in "npm:@acme/*" or "npm:name@1.2.3"',
  pypi: 'must name a package, as in "pypi:acme-*" or "pypi:name@1.2.3"',
  host: 'must be an ASCII host name without scheme, port or path, as in "host:*.example.com"',
  url: 'must be a URL without credentials or query, as in "url:https://example.com/mcp/*"',
  alias: 'cannot match an alias, since whoever writes a config chooses it. Match what the entry launches',
};

function patternHint(input: unknown): string {
  const kind = String(input).split(':')[0] ?? '';
  if (Object.hasOwn(HINTS, kind)) return HINTS[kind] ?? '';
  const kinds = Object.keys(GLOBS).map((name) => `${name}:`);
  return `must be "*", or one of ${kinds.join(' ')} directly followed by what it matches`;
}

function textLike(source: string, hint: (input: unknown) => string) {
  const limit = z.maxLength(MAX_LENGTH, { error: `must be at most ${MAX_LENGTH} characters`, abort: true });
  return z
    .string()
    .check(limit, z.regex(new RegExp(`^(?:${source})$`), { error: ({ input }) => hint(input) }));
}

export const patternSchema = textLike(String.raw`\*|${KINDS.join('|')}`, patternHint);

export const scopeSchema = textLike(
  String.raw`@\w[\w.-]*(?:/\*)?|npm:@?\w[\w*./-]*|pypi:\w[\w*.-]*`,
  () => 'must be a scope or the start of a name, as in "@acme", "npm:acme-*" or "pypi:acme-*"',
);

export const hostSchema = textLike(
  `(?![*.]+$)${HOST}`,
  () => 'must be an ASCII host name without scheme, port or path, as in "*.corp.example"',
);

function normalUrl(glob: string): string {
  const [, origin = '', path = ''] = /^(.*?:\/\/[^/]*)(.*)$/.exec(glob) ?? [];
  return origin.toLowerCase().replace(/^(https:.*):443$|^(http:.*):80$/, '$1$2') + path;
}

function normalGlob(kind: string, glob: string): string {
  if (kind === 'name') return glob;
  if (kind === 'command') return glob.normalize().replaceAll('\\', '/').replace(/\s/g, ' ').trimEnd();
  if (kind === 'url') return normalUrl(glob);
  const lower = glob.toLowerCase();
  if (kind === 'pypi') return lower.replace(/^[^@]*/, (name) => name.replace(/[-_.]+/g, '-'));
  return kind === 'host' ? lower.replace(/\.$/, '') : lower;
}

/** Spells a valid pattern the way that matching spells its targets. */
export function normalPattern(pattern: string): string {
  if (pattern === '*') return pattern;
  const kind = pattern.slice(0, pattern.indexOf(':'));
  return `${kind}:${normalGlob(kind, pattern.slice(kind.length + 1))}`;
}
