import type { FailedConfig } from '@census/config-parse/discover';
import { CensusError } from '@census/core';
import { findLocked } from '@census/lock';
import { type InspectOptions, inspect } from './inspect.ts';
import type { Project } from './project.ts';
import { reviewGone, reviewServer, type ServerReview } from './review.ts';

export interface CheckReport {
  lock: string;
  /** False if only identities and versions were compared. */
  launched: boolean;
  servers: ServerReview[];
  /** Records whose server is switched off, or whose config is outside the project. */
  skipped: { alias: string; config: string }[];
  errors: FailedConfig[];
  exit_code: 0 | 1 | 3;
}

/** Compares a project's configs, and its servers' live catalogs, with its lock. */
export async function checkProject(project: Project, options: InspectOptions): Promise<CheckReport> {
  const { lock, lockPath, errors } = project;
  if (!lock)
    throw new CensusError('no_lock', `There is no ${lockPath} to compare with. Run \`census lock\` first.`);
  const inspections = await inspect(project, options);
  const servers = [
    ...(await Promise.all(inspections.map((one) => reviewServer(one, findLocked(lock, one.identity))))),
    ...project.gone.map(reviewGone),
  ];
  const any = (...statuses: ServerReview['status'][]) =>
    servers.some(({ status }) => statuses.includes(status));
  return {
    lock: lockPath,
    launched: options.launch,
    servers,
    skipped: project.skipped.map(({ alias, config }) => ({ alias, config })),
    errors,
    exit_code: any('changed', 'blocked') ? 1 : any('not_checked') || errors.length > 0 ? 3 : 0,
  };
}
