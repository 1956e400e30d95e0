import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import pLimit from 'p-limit';
import { type JsonObject, objectOf, textOf, timeOf } from '../json.ts';
import { fetchPackument, type PackumentForm, tarballUrl } from '../npm/packument.ts';
import type { Upstream } from '../upstream.ts';
import { cannotFreeze } from './request.ts';

const REQUESTS_AT_ONCE = 16;

/** The user's registry, each document of which is fetched once. */
export class Packuments {
  readonly #held = new Map<string, Promise<JsonObject | undefined>>();
  readonly inTurn = pLimit(REQUESTS_AT_ONCE);

  constructor(
    readonly npm: Upstream,
    private readonly isPrivate: (name: string) => boolean,
  ) {}

  async get(name: string, form: PackumentForm = 'abbreviated'): Promise<JsonObject | undefined> {
    if (this.isPrivate(name)) throw cannotFreeze('one of its packages is private');
    const packument =
      this.#held.get(`${form} ${name}`) ?? this.inTurn(() => fetchPackument(this.npm, name, form));
    this.#held.set(`${form} ${name}`, packument);
    return packument;
  }

  async manifest(name: string, version: string): Promise<JsonObject | undefined> {
    const versions = objectOf((await this.get(name))?.versions);
    return Object.hasOwn(versions, version) ? objectOf(versions[version]) : undefined;
  }
}

async function withYoungDeprecated(
  packuments: Packuments,
  name: string,
  form: PackumentForm,
  cutoff: number,
) {
  const brief = await packuments.get(name, form);
  const needsDates = brief && !brief.time && (timeOf(brief.modified) ?? Infinity) > cutoff;
  const packument = needsDates ? await packuments.get(name, 'full') : brief;
  if (!packument) return undefined;
  const versions = Object.entries(objectOf(packument.versions)).map(([version, value]) => {
    const manifest = objectOf(value);
    const dist = objectOf(manifest.dist);
    const tarball = tarballUrl(packuments.npm.base, textOf(dist.tarball, 4096) ?? '', name, version).href;
    const isYoung = (timeOf(objectOf(packument.time)[version]) ?? 0) > cutoff;
    return [
      version,
      { ...manifest, dist: { ...dist, tarball }, ...(isYoung && { deprecated: 'Too young' }) },
    ];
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
      const packument = await withYoungDeprecated(packuments, decodeURIComponent(url.slice(1)), form, cutoff);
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
