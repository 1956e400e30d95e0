import type { FailedConfig } from '@census/config-parse/discover';
import { CensusError } from '@census/core';
import { findLocked, NOT_LAUNCHED } from '@census/lock';
import { type InspectOptions, inspect } from './inspect.ts';
import type { Project } from './project.ts';
import { reviewGone, reviewServer, type ServerReview } from './review.ts';
import type { ConfiguredServer } from './servers.ts';
import { reviewSkill, type SkillReview } from './skills/review.ts';

export interface CheckReport {
  lock: string;
  /** False if only identities and versions were compared. */
  launched: boolean;
  servers: ServerReview[];
  /** Absent unless the lock covers skills. */
  skills?: SkillReview[] | undefined;
  /** Records whose server is switched off, or whose config is outside the project. */
  skipped: { alias: string; config: string }[];
  errors: FailedConfig[];
  exit_code: 0 | 1 | 3;
}

/** Compares a project's configs, its servers' live catalogs and its skills with its lock. */
export async function checkProject(project: Project, options: InspectOptions): Promise<CheckReport> {
  const { lock, lockPath, errors } = project;
  const command = project.place.project === options.home ? 'census lock --user' : 'census lock';
  if (!lock)
    throw new CensusError('no_lock', `There is no ${lockPath} to compare with. Run \`${command}\` first.`);
  const skips = ({ identity }: ConfiguredServer) => findLocked(lock, identity)?.notListed === NOT_LAUNCHED;
  const inspections = await inspect(project, { ...options, skips });
  const surroundings = { folder: project.place.project, machine: options };
  const servers = [
    ...(await Promise.all(
      inspections.map((one) => reviewServer(one, findLocked(lock, one.identity), surroundings)),
    )),
    ...project.gone.map(reviewGone),
  ];
  const skills: SkillReview[] = [];
  for (const pair of project.skills?.pairs ?? []) skills.push((await reviewSkill(pair, options)).review);
  const any = (...statuses: (ServerReview | SkillReview)['status'][]) =>
    [...servers, ...skills].some(({ status }) => statuses.includes(status));
  return {
    lock: lockPath,
    launched: options.launch,
    servers,
    skills: project.skills && skills,
    skipped: project.skipped.map(({ alias, config }) => ({ alias, config })),
    errors,
    exit_code: any('changed', 'blocked', 'added', 'removed')
      ? 1
      : any('not_checked') || errors.length > 0
        ? 3
        : 0,
  };
}
