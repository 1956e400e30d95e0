import { realpathSync } from 'node:fs';
import { printable } from '@census/core';
import { type Census, type CensusOptions, openCensus } from '@census/engine/project';
import type { Context } from './context.ts';
import { createProgress, type Progress } from './progress.ts';

/** The flags that say how Census is opened. Every command hands on those that it has. */
export type CensusFlags = Pick<CensusOptions, 'policy' | 'server' | 'offline' | 'startedByEntry'>;

/** The file of this program. */
export const ownPath = () => realpathSync(process.argv[1] ?? '');

async function hookedClients(context: Context): Promise<string[]> {
  const { installedHooks } = await import('@census/engine/hooks');
  return installedHooks({ ...context, project: context.cwd }).map(({ client }) => client);
}

/** Opens Census for the length of one call. Print after it has returned, when the progress line is gone. */
export async function withCensus<T>(
  context: Context,
  { policy, server, offline, startedByEntry }: CensusFlags,
  use: (census: Census, progress: Progress) => Promise<T>,
): Promise<T> {
  const { cwd, home, env, now } = context;
  const progress = createProgress();
  const census = await openCensus({
    ...{ cwd, home, env, now, policy, server, offline, startedByEntry },
    program: ownPath(),
    onWarning: (message) => context.warn(`census: ${message.split('\n').map(printable).join('\n  ')}`),
    onProgress: progress.update,
    hookedClients: () => hookedClients(context),
  });
  try {
    return await use(census, progress);
  } finally {
    progress.done();
    await census.close();
  }
}
