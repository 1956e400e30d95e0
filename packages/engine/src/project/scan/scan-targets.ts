import { isCensusError } from '@census/core';
import { parseReference } from '@census/scan/packages';
import type { Workspace } from '../workspace.ts';
import type { Outcome, Scanned } from './outcome.ts';
import { type LocalOptions, scanLocal } from './scan-local.ts';
import type { Target } from './targets.ts';

export interface TargetOptions extends LocalOptions {
  /** Upload the files, or name the packages, to this Census server. No setting implies it. */
  server?: string | undefined;
}

type ScanOne = (target: Target) => Promise<Scanned>;

async function fileScanner(workspace: Workspace, options: TargetOptions): Promise<ScanOne> {
  if (options.server === undefined) return (target) => scanLocal(workspace, target, options);
  const { connect, scanFilesOn } = await import('./scan-remote.ts');
  const client = connect(workspace, options.server);
  return (target) => scanFilesOn(client, workspace, target, options);
}

/** The store and the sources are loaded only here, so a scan of files starts without them. */
async function packageScanner(workspace: Workspace, { server }: TargetOptions): Promise<ScanOne> {
  const { guardedClients, openScanner, scanAndKeep } = await import('./scan-package.ts');
  const scanner = await openScanner(workspace, { guardedClients: await guardedClients(workspace) });
  return async ({ name }) => {
    const reference = parseReference(name);
    if (server === undefined) return scanAndKeep(workspace, scanner, reference);
    scanner.refusePrivate(reference);
    const { connect, scanPackageOn } = await import('./scan-remote.ts');
    return scanPackageOn(connect(workspace, server), reference);
  };
}

const isPackage = ({ kind }: Target) => kind === 'package';

/** One target that fails never hides the others. */
export async function scanTargets(
  workspace: Workspace,
  targets: Target[],
  options: TargetOptions,
): Promise<Outcome[]> {
  const scanFiles = await fileScanner(workspace, options);
  const scanPackage = targets.some(isPackage) ? await packageScanner(workspace, options) : undefined;
  const outcomes: Outcome[] = [];
  for (const target of targets) {
    try {
      outcomes.push(await (scanPackage && isPackage(target) ? scanPackage : scanFiles)(target));
    } catch (error) {
      if (!isCensusError(error)) throw error;
      const { code, message } = error;
      outcomes.push({ target: target.name, error: { code, message, line: null, column: null } });
    }
  }
  return outcomes;
}
