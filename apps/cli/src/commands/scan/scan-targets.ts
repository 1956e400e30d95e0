import { isCensusError } from '@census/core';
import { parseReference, type Reference } from '@census/scan/packages';
import type { Context } from '../../support/context.ts';
import { createProgress, type Progress } from '../../support/progress.ts';
import type { Outcome, Scanned } from './outcome.ts';
import { type LocalOptions, scanLocal } from './scan-local.ts';
import type { Target } from './targets.ts';

export interface TargetOptions extends LocalOptions {
  offline?: boolean;
  server?: string;
}

type ScanOne = (target: Target) => Promise<Scanned>;

/** One target that fails never hides the others. */
async function inTurn(targets: Target[], scanOne: ScanOne): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const target of targets) {
    try {
      outcomes.push(await scanOne(target));
    } catch (error) {
      if (!isCensusError(error)) throw error;
      outcomes.push({
        target: target.name,
        error: { code: error.code, message: error.message, line: null, column: null },
      });
    }
  }
  return outcomes;
}

async function fileScanner(context: Context, options: TargetOptions, progress: Progress): Promise<ScanOne> {
  if (options.server === undefined)
    return (target) =>
      scanLocal(context, target, options, ({ done, total, path }) => progress.update(path, done / total));
  const { connect, scanFilesOn } = await import('./scan-remote.ts');
  const client = connect(context, options.server);
  return (target) => scanFilesOn(client, context, target, options);
}

/** The store and the sources are loaded only here, so a scan of files starts without them. */
async function withPackageScanner<T>(
  context: Context,
  { offline, server }: TargetOptions,
  progress: Progress,
  use: (scan: (reference: Reference) => Promise<Scanned>) => Promise<T>,
): Promise<T> {
  const { withCensus } = await import('../../support/census.ts');
  const { withScanner } = await import('./scanner.ts');
  const { guardedClients, scanPackage } = await import('./scan-package.ts');
  const settings = { offline, guardedClients: await guardedClients(context) };
  return withCensus(context, { offline, cacheOnly: true }, (census) =>
    withScanner(context, census, settings, (scanner) =>
      use(async (reference) => {
        if (server === undefined)
          return scanPackage(context, { scanner, store: census.store, progress }, reference);
        scanner.refusePrivate(reference);
        const { connect, scanPackageOn } = await import('./scan-remote.ts');
        return scanPackageOn(connect(context, server), reference);
      }),
    ),
  );
}

export async function scanTargets(
  context: Context,
  targets: Target[],
  options: TargetOptions,
): Promise<Outcome[]> {
  const progress = createProgress();
  const scanFiles = await fileScanner(context, options, progress);
  const outcomes = targets.some(({ kind }) => kind === 'package')
    ? withPackageScanner(context, options, progress, (scan) =>
        inTurn(targets, (target) =>
          target.kind === 'package' ? scan(parseReference(target.name)) : scanFiles(target),
        ),
      )
    : inTurn(targets, scanFiles);
  return outcomes.finally(progress.done);
}
