import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type JsonObject, objectOf, textOf, timeOf } from '../json.ts';
import { type PackumentForm, tarballUrl } from '../npm/packument.ts';
import { registrySpec } from '../trees/npm-tree.ts';
import { isBundledBy } from './npm-graph.ts';
import type { Packuments } from './npm-registry.ts';
import { cannotFreeze } from './request.ts';

const DEPENDENCY_FIELDS = ['dependencies', 'optionalDependencies', 'peerDependencies'];
/** Asked for in place of a dependency that npm would fetch from elsewhere. It reaches no real registry. */
const STAND_IN = 'census-stand-in';
const PLAIN_RANGE = /^[\d^~<>=*][\w^~<>=*|+. -]*$(?<!\.t(?:gz|ar|ar\.gz))/i;

function isFromElsewhere(packuments: Packuments, name: string, spec: string): boolean {
  // Most specs are plain ranges, and a packument may hold thousands.
  const target = PLAIN_RANGE.test(spec) ? name : registrySpec({ name, spec })?.name;
  return target === undefined || packuments.isPrivate(target);
}

/** The manifest's dependencies, with the stand-in for each git, URL or private one. */
function dependenciesFromHere(packuments: Packuments, manifest: JsonObject): JsonObject {
  const replaced = ([name, spec]: [string, unknown]) =>
    isFromElsewhere(packuments, name, String(spec ?? '')) && !isBundledBy(manifest, name)
      ? [name, `npm:${STAND_IN}@*`]
      : [name, spec];
  return Object.fromEntries(
    DEPENDENCY_FIELDS.filter((field) => manifest[field]).map((field) => [
      field,
      Object.fromEntries(Object.entries(objectOf(manifest[field])).map(replaced)),
    ]),
  );
}

async function agedPackument(packuments: Packuments, name: string, form: PackumentForm, cutoff: number) {
  if (name === STAND_IN) throw cannotFreeze('it has a git, URL or private dependency');
  const brief = await packuments.get(name, form);
  const needsDates = brief && !brief.time && (timeOf(brief.modified) ?? Infinity) > cutoff;
  const packument = needsDates ? await packuments.get(name, 'full') : brief;
  if (!packument) return undefined;
  const versions = Object.entries(objectOf(packument.versions)).map(([version, value]) => {
    const manifest = objectOf(value);
    const dist = objectOf(manifest.dist);
    const tarball = tarballUrl(packuments.npm.base, textOf(dist.tarball, 4096) ?? '', name, version).href;
    const isYoung = (timeOf(objectOf(packument.time)[version]) ?? 0) > cutoff;
    const shown = {
      ...manifest,
      ...dependenciesFromHere(packuments, manifest),
      dist: { ...dist, tarball },
      ...(isYoung && { deprecated: 'Too young' }),
    };
    return [version, shown];
  });
  return { ...packument, versions: Object.fromEntries(versions) };
}

/**
 * Shows npm the user's registry, on loopback, with every release after `cutoff` marked as deprecated. npm then takes
 * an older one wherever a range allows, and the young one where none does. Its own `--before` would fail there.
 */
export async function withAgedRegistry<T>(
  packuments: Packuments,
  cutoff: number,
  use: (url: string) => Promise<T>,
): Promise<T> {
  let failure: unknown;
  const server = createServer(async ({ url = '', headers }, response) => {
    const form = headers.accept?.includes('install-v1') ? 'abbreviated' : 'full';
    try {
      const packument = await agedPackument(packuments, decodeURIComponent(url.slice(1)), form, cutoff);
      response
        .writeHead(packument ? 200 : 404, { 'content-type': 'application/json' })
        .end(JSON.stringify(packument ?? {}));
    } catch (error) {
      failure ??= error;
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close().closeAllConnections();
    // npm goes on without an optional package that it could not fetch, and the list would then differ by chance.
    // biome-ignore lint/correctness/noUnsafeFinally: this failure is the cause of any other
    if (failure) throw failure;
  }
}
