import { releaseAgeOf } from '@census/policy';
import { privacyTest } from '../audit/trees.ts';
import { Installs } from '../install/installs.ts';
import type { FreezeOptions } from '../lock/freeze.ts';
import { readPackageInfo } from '../lock/integrity.ts';
import { projectsAt } from './audit/local-knowledge.ts';
import type { Workspace } from './workspace.ts';

export async function openInstalls(workspace: Workspace): Promise<Installs> {
  const { censusHome, home, env, cwd } = workspace;
  const isPrivate = privacyTest((await workspace.policy()).policy, await workspace.sources());
  return workspace.closeLater(
    new Installs({ censusHome, home, env, isPrivate, projects: projectsAt(workspace, cwd) }),
  );
}

export async function freezingFor(
  workspace: Workspace,
  purpose: FreezeOptions['purpose'],
): Promise<FreezeOptions> {
  const { now } = workspace;
  return {
    purpose,
    installs: await openInstalls(workspace),
    cutoff: now() - releaseAgeOf((await workspace.policy()).policy),
    infoOf: async (entry) =>
      readPackageInfo({ sources: await workspace.sources(), store: await workspace.cache(), now }, entry),
  };
}
