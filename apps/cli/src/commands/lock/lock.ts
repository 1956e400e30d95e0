import { printable } from '@census/core';
import { fixConfigs, isUnpinned } from '@census/engine/fix';
import { lockProject, type Project } from '@census/engine/lock';
import { identifyLaunch } from '@census/resolve';
import type { Context } from '../../support/context.ts';
import type { ExitCode } from '../../support/exit-codes.ts';
import { ask, canAsk } from './consent.ts';
import { renderJson, renderLock, withShortPaths } from './render.ts';
import { renderFix } from './render-fix.ts';
import { auditAfresh, type LockOptions, openSelected, withInspector } from './session.ts';

/** Offers to pin first. `--yes` agrees only to starting servers, so it never edits a config. */
async function offerFix(context: Context, project: Project, options: LockOptions): Promise<Project> {
  const unpinned = project.servers.filter(({ entry }) => isUnpinned(identifyLaunch(entry)));
  if (unpinned.length === 0) return project;
  const aliases = [...new Set(unpinned.map(({ entry }) => entry.alias))];
  context.warn(
    printable(`Not pinned: ${aliases.join(', ')}. Any new release would run, whatever the lock says.`),
  );
  if (options.yes || !canAsk() || !(await ask('Pin them first, as `census fix` does?'))) {
    context.warn('`census fix` pins them.\n');
    return project;
  }
  const configs = [...new Set(unpinned.map(({ file }) => file))];
  const report = fixConfigs({ configs, run: await auditAfresh(context, configs, options), aliases });
  context.warn(`${renderFix(context, report, false)}\n`);
  return openSelected(context, options);
}

export async function lock(context: Context, options: LockOptions): Promise<ExitCode> {
  const project = await offerFix(context, await openSelected(context, options), options);
  const report = await withInspector(context, options, (inspector) => lockProject(project, inspector));
  const shown = withShortPaths(context, report);
  context.print(options.format === 'json' ? renderJson(shown) : renderLock(context, shown));
  return report.exit_code;
}
