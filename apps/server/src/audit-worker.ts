// The thread for large configs. It has its own connections to the store and the sources.
import { workerData } from 'node:worker_threads';
import type { ServerEntry } from '@census/core';
import { type AuditRequest, createAuditor, type ResolveRequest } from '@census/engine/audit';
import { createBodyReader } from '@census/engine/metered';
import { configDigest } from '@census/resolve';
import { createSources } from '@census/sources';
import { openStore } from './open-store.ts';
import type { Foundation } from './services.ts';
import { offerWork } from './thread.ts';

const { env, publicUrl } = workerData as Pick<Foundation, 'env' | 'publicUrl'>;
const readBody = createBodyReader();

/** How far the server's clock, which a caller of `startServer` may give, is ahead of the system's. */
let aheadMs = 0;
const now = () => Date.now() + aheadMs;

async function open() {
  const store = await openStore(env);
  const sources = createSources({ env, home: env.HOME, now });
  return { store, sources, auditor: createAuditor({ store, sources, now, publicUrl }) };
}

let opened: ReturnType<typeof open> | undefined;

async function auditorAt(ahead: number) {
  aheadMs = ahead;
  opened ??= open();
  opened.catch(() => {
    opened = undefined;
  });
  return (await opened).auditor;
}

// A report goes back as text, which is quicker to read than a copy of its objects.
const work = {
  read: ({ bytes, mediaType }: { bytes: Uint8Array; mediaType: string }) => readBody(bytes, mediaType),
  digest: (entries: ServerEntry[]) => configDigest(entries),
  audit: async ({ request, ahead }: { request: AuditRequest; ahead: number }) =>
    JSON.stringify(await (await auditorAt(ahead)).audit(request)),
  resolve: async ({ request, ahead }: { request: ResolveRequest; ahead: number }) =>
    JSON.stringify(await (await auditorAt(ahead)).resolve(request)),
  async close(_: null) {
    const { store, sources } = (await opened) ?? {};
    await Promise.all([store?.close(), sources?.close()]);
  },
};
export type AuditWork = typeof work;

offerWork(work);
