import { MEGABYTE } from '../http/body.ts';
import { wrongShape } from '../http/failure.ts';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { tarballUrl } from '../npm/packument.ts';
import type { Upstream } from '../upstream.ts';
import { type Artifact, type Checksum, download } from './artifact.ts';

const STRONGEST_FIRST = ['sha512', 'sha384', 'sha256', 'sha1'] as const;

function checksumOf({ integrity, shasum }: JsonObject): Checksum | undefined {
  const listed = textOf(integrity, 2000)?.split(/\s+/) ?? [];
  for (const algorithm of STRONGEST_FIRST) {
    const base64 = listed.find((hash) => hash.startsWith(`${algorithm}-`))?.split(/[-?]/)[1];
    if (base64 !== undefined) return { algorithm, hex: Buffer.from(base64, 'base64').toString('hex') };
  }
  return typeof shasum === 'string' ? { algorithm: 'sha1', hex: shasum } : undefined;
}

export async function npmArtifact(
  npm: Upstream,
  name: string,
  version: string,
  maxBytes: number,
): Promise<Artifact> {
  const { body } = await npm.http.json({
    source: 'npm',
    url: `${npm.base}/${name.replace('/', '%2f')}`,
    headers: { ...npm.headers, accept: 'application/vnd.npm.install-v1+json, application/json' },
    signal: npm.signal,
    maxBytes: 96 * MEGABYTE,
  });
  const dist = objectOf(objectOf(objectOf(objectOf(body).versions)[version]).dist);
  const listed = textOf(dist.tarball, 4096);
  if (!listed) throw wrongShape('npm', "that version's metadata");
  const url = tarballUrl(npm.base, listed, name, version);
  const headers = url.origin === new URL(npm.base).origin ? npm.headers : undefined;
  const file = await download(npm, { source: 'npm', url: url.href, headers, maxBytes }, checksumOf(dist));
  return { ...file, hasTopFolder: true, alternatives: [] };
}
