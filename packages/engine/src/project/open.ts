import type { Census } from './census.ts';
import type { CensusOptions } from './options.ts';
import { Workspace } from './workspace.ts';

/**
 * Opens Census for one project on this machine. It reads the policy, the runners' settings and the user's
 * trust, and is where the CLI, the hooks, the guard, the MCP tools and the GitHub Action all start.
 *
 * @example
 * const census = await openCensus({ cwd: process.cwd() });
 * const { summary, exit_code } = await census.audit({ project: true });
 * await census.close();
 */
export async function openCensus(options: CensusOptions): Promise<Census> {
  const workspace = new Workspace(
    options.startedByEntry
      ? await (await import('./own-environment.ts')).withoutEntryVariables(options)
      : options,
  );

  /** A use case whose code is loaded when it is first called. */
  const lazy =
    <Args extends unknown[], Result>(
      load: () => Promise<(on: Workspace, ...args: Args) => Result | Promise<Result>>,
    ) =>
    async (...args: Args): Promise<Result> =>
      (await load())(workspace, ...args);

  return {
    cwd: workspace.cwd,
    home: workspace.home,
    configs: lazy(async () => (await import('./configs.ts')).findConfigs),
    policy: lazy(async () => (await import('./configs.ts')).policyFor),
    showPolicy: lazy(async () => (await import('./policy/show.ts')).showPolicy),
    forgetServerPolicy: lazy(async () => (await import('./policy/copies.ts')).forgetCopies),
    reload: () => workspace.forgetPolicy(),

    init: lazy(async () => (await import('./setup/init.ts')).init),
    undoInit: lazy(async () => (await import('./setup/undo.ts')).undoInit),
    doctor: lazy(async () => (await import('./setup/doctor.ts')).doctor),
    exportPolicy: lazy(async () => (await import('./policy/export.ts')).exportPolicy),

    audit: lazy(async () => (await import('./audit/audit.ts')).audit),
    resolve: lazy(async () => (await import('./audit/resolve.ts')).resolveConfigs),
    scan: lazy(async () => (await import('./scan/scan.ts')).scan),
    savePack: lazy(async () => (await import('./scan/packs.ts')).savePack),
    verifyPack: lazy(async () => (await import('./scan/packs.ts')).verify),
    lock: lazy(async () => (await import('./lock.ts')).lock),
    check: lazy(async () => (await import('./lock.ts')).check),
    login: lazy(async () => (await import('./login.ts')).login),
    logout: lazy(async () => (await import('./login.ts')).logout),
    install: lazy(async () => (await import('./install.ts')).install),
    update: lazy(async () => (await import('./update/update.ts')).update),
    fix: lazy(async () => (await import('./fix.ts')).fix),
    trust: lazy(async () => (await import('./policy/trust.ts')).trust),

    inventory: lazy(async () => (await import('./inventory/inventory.ts')).inventory),
    sendInventory: lazy(async () => (await import('./inventory/team.ts')).sendInventory),
    fleet: lazy(async () => (await import('./inventory/team.ts')).askFleet),

    agentView: lazy(async () => (await import('./agent/view.ts')).agentView),
    admit: lazy(async () => (await import('./agent/admit.ts')).admit),
    changedFiles: lazy(async () => (await import('./changed-files.ts')).changedFiles),
    savedLogin: lazy(async () => (await import('../lock/logins.ts')).loginFor),
    findLock: lazy(async () => (await import('./find-lock.ts')).findLock),

    auditEntries: lazy(async () => (await import('./lookup.ts')).auditEntries),
    stamp: lazy(async () => (await import('./lookup.ts')).stamp),
    scanPackage: lazy(async () => (await import('./scan/scan-package.ts')).scanReference),
    publishedVerdict: lazy(async () => (await import('./scan/scan-package.ts')).publishedVerdict),

    lookup: lazy(async () => (await import('./lookup.ts')).lookup),
    search: lazy(async () => (await import('./lookup.ts')).search),
    history: lazy(async () => (await import('./lookup.ts')).history),
    queries: lazy(async () => (await import('./lookup.ts')).queries),
    status: lazy(async () => (await import('./snapshots.ts')).status),
    exportSnapshot: lazy(async () => (await import('./snapshots.ts')).exportTo),
    importSnapshot: lazy(async () => (await import('./snapshots.ts')).importFrom),

    syncRegistry: lazy(async () => (await import('./sync.ts')).readRegistry),
    syncEvidence: lazy(async () => (await import('./sync.ts')).refreshEvidence),
    syncScans: lazy(async () => (await import('./scan/scan-package.ts')).fillFeed),
    syncFrom: lazy(async () => (await import('./sync.ts')).mergeFromServer),

    close: () => workspace.close(),
  };
}
