import { existsSync } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { exportSnapshot } from '@census/engine/snapshot';
import { type Area, createRoutes } from '../http/area.ts';
import { limitedCallerOf } from '../http/caller.ts';
import { refusals } from '../http/openapi.ts';
import type { Services } from '../services.ts';

/** A large Census that keeps changing spends at most a tenth of its time on snapshots. */
const REST_FACTOR = 9;
const QUICK_MS = 1000;

export function snapshotArea(services: Services): Area {
  // A released client names no format, and reads only the first.
  const [first, second] = [createSnapshotCache(services, 1), createSnapshotCache(services, 2)];
  const routes = createRoutes().get('/v1/snapshot', async (c) => {
    await limitedCallerOf(c, services.settings.buckets.snapshot);
    // An open file stays whole while a newer snapshot takes its name.
    const file = await open(await (c.req.header('x-snapshot-format') === '2' ? second : first).current());
    const headers = {
      'content-type': 'application/gzip',
      vary: 'x-snapshot-format',
      'content-length': String((await file.stat()).size),
      'content-disposition': 'attachment; filename="census.jsonl.gz"',
    };
    const stream = file.createReadStream();
    // Also for HEAD, and for a caller who has left: nobody would read the stream to its end.
    if (c.env.outgoing.closed) stream.destroy();
    else c.env.outgoing.once('close', () => stream.destroy());
    return c.body(Readable.toWeb(stream) as ReadableStream, 200, headers);
  });
  return {
    routes,
    close: async () => void (await Promise.all([first.close(), second.close()])),
    paths: { '/v1/snapshot': PATH },
  };
}

/** One file, made again only when the Census has changed, and by one request at a time. */
function createSnapshotCache({ store, now }: Services, format: 1 | 2) {
  let folder: string | undefined;
  let made: { revision: number; restsUntil: number } | undefined;
  let making: Promise<string> | undefined;

  async function refresh(): Promise<string> {
    const revision = await store.revision();
    // Systems clear out old temporary files while a server runs.
    if (!folder || !existsSync(folder)) folder = await mkdtemp(join(tmpdir(), 'census-snapshot-'));
    const path = join(folder, 'census.jsonl.gz');
    if (!existsSync(path)) made = undefined;
    const start = now();
    if (made && (made.revision === revision || start < made.restsUntil)) return path;
    await exportSnapshot({ store, path, now, format });
    const took = now() - start;
    made = { revision, restsUntil: took < QUICK_MS ? 0 : now() + took * REST_FACTOR };
    return path;
  }

  return {
    current() {
      making ??= refresh().finally(() => {
        making = undefined;
      });
      return making;
    },
    async close() {
      await making?.catch(() => {});
      if (folder) await rm(folder, { recursive: true, force: true });
    },
  };
}

const PATH = {
  get: {
    summary: 'The public records of this Census, for `census sync --from <this server>`',
    parameters: [
      {
        name: 'x-snapshot-format',
        in: 'header',
        description: '2 adds dependency trees.',
        schema: { enum: ['1', '2'], default: '1' },
      },
    ],
    responses: {
      200: {
        description: 'Gzipped JSON Lines that end with their checksum',
        content: { 'application/gzip': {} },
      },
      ...refusals(),
    },
  },
};
