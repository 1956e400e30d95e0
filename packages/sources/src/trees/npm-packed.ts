import { once } from 'node:events';
import { CensusError, decodeText } from '@census/core';
import { Parser } from 'tar/parse';
import { MEGABYTE } from '../http/body.ts';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { hasInstallScripts, tarballUrl } from '../npm/packument.ts';
import { isPublicRegistry } from '../npm-config/user.ts';
import type { Upstream } from '../upstream.ts';
import { type Edge, edgesOf, type Release } from './npm-releases.ts';

/** A package that a tarball holds, or that its npm-shrinkwrap.json names. */
export interface Packed {
  /** The name that it is installed under, which for an alias is not its own. */
  folder: string;
  name: string;
  version: string;
  installScripts: boolean;
  /** It is in the tarball, and so may be on no registry. */
  isBundled: boolean;
  /** It is fetched from somewhere other than its place on the registry. */
  isExternal: boolean;
  edges: Edge[];
}

const MAX_TARBALL_BYTES = 200 * MEGABYTE;
const MAX_MANIFEST_BYTES = 64 * MEGABYTE;
const SHRINKWRAP = /^[^/]+\/npm-shrinkwrap\.json$/;
const BUNDLED = /^[^/]+(?:\/node_modules\/((?:@[^/]+\/)?[^/]+))+\/package\.json$/;

/** Reads the manifests out of a tarball as it arrives, with the reader that npm uses. Nothing is written. */
async function manifestsIn(chunks: AsyncIterable<Uint8Array>): Promise<Map<string, JsonObject>> {
  const files = new Map<string, Buffer[]>();
  let bytes = 0;
  const parser = new Parser({
    strict: true,
    filter: (path) => SHRINKWRAP.test(path) || BUNDLED.test(path),
    onReadEntry(entry) {
      const parts: Buffer[] = [];
      files.set(entry.path, parts);
      bytes += entry.size;
      entry.on('data', (part) => bytes <= MAX_MANIFEST_BYTES && parts.push(part));
    },
  });
  const ended = once(parser, 'end');
  ended.catch(() => undefined);
  for await (const chunk of chunks) parser.write(Buffer.from(chunk));
  parser.end();
  try {
    await ended;
    return new Map(
      [...files].map(([path, parts]) => [path, objectOf(JSON.parse(decodeText(Buffer.concat(parts))))]),
    );
  } catch {
    throw new CensusError('unreadable_tarball', 'its tarball could not be read');
  }
}

/** Format 1 nests its entries; later ones list them by path. */
function lockEntries(lock: JsonObject, depth = 0): [folder: string, entry: JsonObject][] {
  if (lock.packages) {
    return Object.entries(objectOf(lock.packages))
      .filter(([path]) => path !== '')
      .map(([path, entry]) => [path.split('node_modules/').at(-1) ?? '', objectOf(entry)]);
  }
  return Object.entries(depth < 100 ? objectOf(lock.dependencies) : {}).flatMap(([folder, value]) => {
    const entry = objectOf(value);
    const [, name, version = entry.version] = /^npm:(.+)@(.+)$/.exec(String(entry.version)) ?? [];
    const flat = { ...entry, name, version, dependencies: entry.requires, inBundle: entry.bundled };
    return [[folder, flat], ...lockEntries(entry, depth + 1)] as [string, JsonObject][];
  });
}

function packedOf(folder: string, manifest: JsonObject, isBundled: boolean, base: string): Packed {
  const name = textOf(manifest.name, 214) ?? folder;
  const version = textOf(manifest.version, 256) ?? '';
  const resolved = isBundled ? undefined : textOf(manifest.resolved, 4096);
  const place = `/${name}/-/${name.split('/').at(-1)}-${version}.tgz`;
  const registry = resolved?.endsWith(place) ? resolved.slice(0, -place.length) : '';
  return {
    ...{ folder, name, version, isBundled },
    installScripts: hasInstallScripts(manifest),
    isExternal:
      !/^\d/.test(version) || (resolved !== undefined && registry !== base && !isPublicRegistry(registry)),
    edges: isBundled ? [] : edgesOf(manifest),
  };
}

/** What a release bundles or shrinkwraps. npm installs all that a shrinkwrap lists, its dev packages too. */
export async function packedIn(
  npm: Upstream,
  name: string,
  { tarball, version }: Release,
): Promise<Packed[]> {
  const url = tarballUrl(npm.base, tarball, name, version);
  const headers = url.origin === new URL(npm.base).origin ? npm.headers : undefined;
  const { body } = await npm.http.request(
    {
      source: 'npm',
      url: url.href,
      headers,
      signal: npm.signal,
      refusals: [404],
      maxBytes: MAX_TARBALL_BYTES,
    },
    manifestsIn,
  );
  return [...body].flatMap(([path, json]) => {
    const folder = BUNDLED.exec(path)?.[1];
    if (folder) return packedOf(folder, json, true, npm.base);
    return lockEntries(json).map(([listed, entry]) => packedOf(listed, entry, false, npm.base));
  });
}
