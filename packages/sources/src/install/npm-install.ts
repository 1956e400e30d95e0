import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PinnedPackage } from '@census/core';
import { UnpackSync } from 'tar/unpack';
import type { Context } from '../context.ts';
import { collect, MEGABYTE } from '../http/body.ts';
import { objectOf, textOf } from '../json.ts';
import { tarballUrl } from '../npm/packument.ts';
import { type Reached, reach, verifyNpm } from './npm-graph.ts';
import { runNpm } from './npm-program.ts';
import type { Packuments } from './npm-registry.ts';
import { type InstallRequest, installFailed, refused } from './request.ts';

const MAX_TARBALL_BYTES = 512 * MEGABYTE;

async function download({ npm, inTurn }: Packuments, { pinned, manifest }: Reached): Promise<Uint8Array> {
  const url = tarballUrl(
    npm.base,
    textOf(objectOf(manifest.dist).tarball, 4096) ?? '',
    pinned.name,
    pinned.version,
  );
  const headers = url.origin === new URL(npm.base).origin ? npm.headers : undefined;
  const request = { source: 'npm', url: url.href, headers, maxBytes: MAX_TARBALL_BYTES, timeoutMs: 600_000 };
  const { body } = await inTurn(() => npm.http.request(request, collect));
  const isIts = (digest: string) => {
    const [algorithm = ''] = digest.split('-');
    return digest === `${algorithm}-${createHash(algorithm).update(body).digest('base64')}`;
  };
  if (!pinned.digests.every(isIts))
    throw refused(`the download of ${pinned.name}@${pinned.version} does not have the locked digest`);
  return body;
}

/** As npm unpacks: plain files only, below the tarball's one top folder, and readable whatever their mode. */
function unpack(bytes: Uint8Array, cwd: string): void {
  mkdirSync(cwd, { recursive: true });
  let failure: Error | undefined;
  const unpacker = new UnpackSync({
    ...{ cwd, strip: 1, preserveOwner: false, noMtime: true },
    filter: (_, entry) => 'type' in entry && /File$/.test(entry.type),
    onReadEntry: (entry) => void Object.assign(entry, { mode: ((entry.mode ?? 0) & 0o755) | 0o644 }),
    onwarn(code, message, { errno }) {
      if (errno || code === 'TAR_BAD_ARCHIVE') failure ??= new Error(message);
    },
  });
  unpacker.on('error', (error) => (failure ??= error)).end(Buffer.from(bytes));
  if (failure) throw installFailed(`a package could not be unpacked (${failure.message})`);
}

/** Puts exactly these packages into an empty folder, from the user's registry, and runs the listed install scripts. */
export async function installNpm(
  context: Context,
  packuments: Packuments,
  request: InstallRequest,
  packages: PinnedPackage[],
  cwd: string,
): Promise<void> {
  await verifyNpm(packuments, request, packages);
  // A parent comes first, so that nothing in its tarball can replace a file of a package below it.
  const wanted = (await reach(packuments, request, packages, true)).sort((a, b) =>
    a.pinned.place < b.pinned.place ? -1 : 1,
  );
  const downloads = wanted.map((one) => download(packuments, one));
  for (const pending of downloads) pending.catch(() => undefined);
  for (const [at, { pinned }] of wanted.entries())
    unpack(await (downloads[at] as Promise<Uint8Array>), join(cwd, 'node_modules', pinned.place));

  const dependencies = Object.fromEntries(
    wanted.flatMap(({ pinned, via }) => (via ? [] : [[pinned.name, pinned.version]])),
  );
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const scripted = wanted.flatMap(({ pinned }) => (pinned.scripts ? `${pinned.name}@${pinned.version}` : []));
  // The first run only links commands.
  for (const args of [['--ignore-scripts'], ...(scripted.length > 0 ? [scripted] : [])]) {
    const complaint = await runNpm(context, ['rebuild', ...args], { cwd, projects: request.projects });
    if (complaint) throw installFailed(`an install script failed (${complaint})`);
  }
}
