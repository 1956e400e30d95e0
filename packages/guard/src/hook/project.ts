import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { inTurn } from '@census/core/node';
import { type Cached, isCurrent, type Present, pathOf, readCache, stillHolds, writeCache } from './cache.ts';
import type { HookClient } from './clients/index.ts';
import { failureOf } from './messages.ts';
import type { HookOptions } from './options.ts';
import type { ServerVerdict, Verdicts } from './verdicts.ts';

/** What is known of one project's servers. */
export interface Project {
  key: string;
  cached: Cached | null;
  failure?: string;
}

/** Says whether these verdicts deny the call. There is none at an agent's start. */
type Denies = ((servers: ServerVerdict[]) => boolean) | undefined;

const PARTIAL_LIFETIME_MS = 60_000;

export const keyOf = (client: HookClient, folder: string) => `${client} ${folder}`;

const presentOf = ({ settings, knowledge, now }: HookOptions): Present => ({
  settings,
  knowledge: knowledge?.() ?? '',
  now: now(),
});

function audit(
  folder: string,
  previous: Cached | null,
  denies: Denies,
  options: HookOptions,
): Promise<Cached> {
  const { client, cacheFolder } = options;
  const keep = (verdicts: Verdicts, partial: boolean): Cached => {
    const { now, ...present } = presentOf(options);
    const validUntil = partial
      ? Math.min(verdicts.validUntil, now + PARTIAL_LIFETIME_MS)
      : verdicts.validUntil;
    const cached = {
      ...verdicts,
      ...present,
      validUntil,
      partial,
      madeAt: now,
      noticed: previous?.noticed ?? '',
    };
    writeCache(cacheFolder, keyOf(client, folder), cached);
    return cached;
  };
  const reusable = Boolean(
    denies && previous && !previous.partial && stillHolds(previous, presentOf(options)),
  );
  return new Promise((resolve, reject) => {
    const onKnown = (known: Verdicts) => {
      const cached = keep(known, true);
      if (denies?.(cached.servers)) resolve(cached);
    };
    options
      .survey({ client, folder, previous, reusable, starting: !denies }, onKnown)
      .then((verdicts) => resolve(keep(verdicts, false)), reject);
  });
}

/** Runs `work` while no other hook audits the same project. Where nothing can be written, nothing is shared. */
async function alone<T>(path: string, work: () => Promise<T>): Promise<T> {
  let result: Promise<T> | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return await inTurn(path, () => {
      result = work();
      return result;
    });
  } catch {
    return result ?? work();
  }
}

/** From the cache where it can answer. Otherwise one hook audits, and those beside it wait for its result. */
export async function openProject(folder: string, denies: Denies, options: HookOptions): Promise<Project> {
  const { cacheFolder, deadline } = options;
  const key = keyOf(options.client, folder);
  const answers = (cached: Cached) =>
    denies && isCurrent(cached, presentOf(options)) && (!cached.partial || denies(cached.servers));
  const first = readCache(cacheFolder, key);
  if (first && answers(first)) return { key, cached: first };
  let isLate = false;
  async function afterOthers(): Promise<Cached | null> {
    const cached = readCache(cacheFolder, key);
    if (isLate || (cached && answers(cached))) return cached;
    return Promise.race([audit(folder, cached, denies, options), deadline]);
  }
  try {
    return { key, cached: await Promise.race([alone(pathOf(cacheFolder, key), afterOthers), deadline]) };
  } catch (error) {
    isLate = true;
    // What was denied stays denied until an audit replaces it.
    return { key, cached: readCache(cacheFolder, key), failure: failureOf(error) };
  }
}
