import { CensusError, isCensusError } from '@census/core';
import { readNpmConfig } from '@census/sources/npm-config';
import { noteStart } from '../../install/data.ts';
import type { Frozen } from '../../install/frozen.ts';
import { Installs } from '../../install/installs.ts';
import { type Start, startOf } from '../../install/start.ts';
import { projectsAt } from '../audit/local-knowledge.ts';
import type { Workspace } from '../workspace.ts';

/** Verifies or makes the install of a locked launch, brings the server's data to it, and says what to start. */
export async function prepareInstall(
  workspace: Workspace,
  frozen: Frozen,
  lockPath: string,
  env: Start['env'],
  log: (line: string) => void,
): Promise<Start> {
  const { censusHome, home, cwd } = workspace;
  const installs = new Installs({
    censusHome,
    home,
    env: workspace.env,
    projects: projectsAt(workspace, cwd),
  });
  const install = installs.of(frozen);
  try {
    await installs.ensure(frozen, false, log);
    install.noteLock(lockPath);
    for (const note of await noteStart(install, {
      installs: installs.folder,
      npmCache: readNpmConfig(workspace).cache,
    }))
      log(note);
    return startOf(frozen, install.path, env);
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const what =
      error.code === 'lock_refused'
        ? "census.lock's list of packages is refused"
        : 'The server could not be installed';
    throw new CensusError(error.code, `${what}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
  } finally {
    await installs.close();
  }
}
