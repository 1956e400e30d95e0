// A client keeps a server running after its entry is removed, so a session remembers its BLOCKs.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf, writeJson } from './cache.ts';
import type { HookOptions } from './options.ts';
import { type Payload, textOf } from './protocol.ts';
import type { ServerVerdict } from './verdicts.ts';

const ENDING = 'session';
const LIFETIME_MS = 30 * 86_400_000;

const isSame = (a: ServerVerdict, b: ServerVerdict) => a.alias === b.alias && a.launch === b.launch;

function read(path: string): ServerVerdict[] {
  try {
    const held = JSON.parse(readFileSync(path, 'utf8'));
    return Array.isArray(held) ? held : [];
  } catch {
    return [];
  }
}

function removeOldSessions(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => each.endsWith(ENDING))) {
      if (Date.now() - statSync(join(folder, name)).mtimeMs > LIFETIME_MS) rmSync(join(folder, name));
    }
  } catch {
    // Another hook is at it.
  }
}

/** The servers of the configs, and those that were BLOCK earlier in the payload's session and are gone. */
export function withSessionBlocks(
  servers: ServerVerdict[],
  { payload, folder, starting }: { payload: Payload; folder: string; starting: boolean },
  { cacheFolder, client }: HookOptions,
): ServerVerdict[] {
  const id = textOf(payload.session_id) ?? textOf(payload.sessionId) ?? textOf(payload.conversation_id);
  if (!id) return servers;
  const path = pathOf(cacheFolder, `${client} ${id}`, ENDING);
  // `/clear` begins a session under a new id, in the same process and with the same servers.
  const latest = pathOf(cacheFolder, `${client} latest in ${folder}`, ENDING);
  const held = read(path);
  const earlier =
    !starting || payload.source === 'compact' ? held : payload.source === 'clear' ? read(latest) : [];
  const gone = earlier
    .filter(
      (block) => !servers.some((now) => isSame(now, block) && (!now.disabled || now.decision !== 'BLOCK')),
    )
    .map((block) => ({ ...block, removed: true }));
  const blocks = [...servers.filter(({ decision, disabled }) => decision === 'BLOCK' && !disabled), ...gone];
  if (JSON.stringify(blocks) !== JSON.stringify(held)) writeJson(path, blocks);
  if (JSON.stringify(blocks) !== JSON.stringify(starting ? read(latest) : held)) writeJson(latest, blocks);
  if (starting) removeOldSessions(cacheFolder);
  return [...servers, ...gone];
}
