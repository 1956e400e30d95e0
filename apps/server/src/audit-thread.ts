import type { ServerEntry } from '@census/core';
import type { Auditor } from '@census/engine/audit';
import { createBodyReader } from '@census/engine/metered';
import { configDigest } from '@census/resolve';
import type { AuditWork } from './audit-worker.ts';
import type { Foundation } from './services.ts';
import { createThread } from './thread.ts';

// The same file from src/ and from dist/.
const PROGRAM = new URL('../dist/audit-worker.js', import.meta.url);

/** Up to these, a request takes milliseconds whatever it holds, and handing it over would cost more. */
const SMALL = { bodyBytes: 16 * 1024, entries: 25, characters: 4096 };

function isLarge(entries: ServerEntry[]): boolean {
  let characters = 0;
  for (const { url = '', command = '', args } of entries) {
    characters += url.length + command.length;
    for (const arg of args) characters += arg.length + 1;
  }
  return entries.length > SMALL.entries || characters > SMALL.characters;
}

/** Reads, digests and judges large configs on a worker thread, so that they hold up no other request. */
export function createAuditThread(here: Auditor, { env, publicUrl, now }: Foundation) {
  const thread = createThread<AuditWork>(PROGRAM, { env: { ...env }, publicUrl });
  const readHere = createBodyReader();
  const readBody = (bytes: Uint8Array, mediaType: string) =>
    bytes.length > SMALL.bodyBytes ? thread.run('read', { bytes, mediaType }) : readHere(bytes, mediaType);
  const ahead = () => now() - Date.now();
  const auditor: Auditor = {
    stamp: here.stamp,
    audit: (request) =>
      isLarge(request.entries)
        ? thread.run('audit', { request, ahead: ahead() }).then(JSON.parse)
        : here.audit(request),
    resolve: (request) =>
      isLarge(request.entries)
        ? thread.run('resolve', { request, ahead: ahead() }).then(JSON.parse)
        : here.resolve(request),
  };
  return {
    auditor,
    readBody,
    readValue: (value: unknown) => readBody(Buffer.from(JSON.stringify(value)), 'application/json'),
    digestOf: (entries: ServerEntry[]) =>
      isLarge(entries) ? thread.run('digest', entries) : configDigest(entries),
    close: () => thread.close(() => thread.run('close', null)),
  };
}
