import { MEGABYTE } from '../http/body.ts';
import { wrongShape } from '../http/failure.ts';
import { isObject, type JsonObject, objectOf } from '../json.ts';
import { NAME_REFUSALS, type Upstream } from '../upstream.ts';

const MAX_BYTES = 96 * MEGABYTE;
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall'];
// Wider than what npm accepts today, since old names stay installable.
const POSSIBLE_NAME = /^(@[\w.~!*'()-]+\/)?[\w~!*'()-][\w.~!*'()-]*$/;

const ACCEPT = {
  full: 'application/json',
  abbreviated: 'application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8',
};

export type PackumentForm = keyof typeof ACCEPT;

export const packumentPath = (name: string): string => `/${name.replace('/', '%2f')}`;

/** The registry's document of a package, or undefined if it has none. */
export async function fetchPackument(
  { http, base, headers, signal }: Upstream,
  name: string,
  form: PackumentForm,
): Promise<JsonObject | undefined> {
  if (!POSSIBLE_NAME.test(name)) return undefined;
  const { status, body } = await http.json({
    source: 'npm',
    url: base + packumentPath(name),
    headers: { ...headers, accept: ACCEPT[form] },
    signal,
    expect: [404],
    refusals: NAME_REFUSALS,
    maxBytes: MAX_BYTES,
  });
  if (status === 404) return undefined;
  if (!isObject(body) || String(body.name).toLowerCase() !== name.toLowerCase())
    throw wrongShape('npm', "that package's metadata");
  return body;
}

export function hasInstallScripts(manifest: JsonObject): boolean {
  const scripts = objectOf(manifest.scripts);
  return manifest.hasInstallScript === true || INSTALL_SCRIPTS.some((name) => scripts[name]);
}

/** Metadata never sends us to another host: a mirror that lists its origin's addresses serves the usual path too. */
export function tarballUrl(base: string, listed: string, name: string, version: string): URL {
  if (URL.canParse(listed) && new URL(listed).hostname === new URL(base).hostname) return new URL(listed);
  return new URL(`${base}/${name}/-/${name.split('/').at(-1)}-${encodeURIComponent(version)}.tgz`);
}
