import type { Finding } from '@census/core/scan';
import type { LockedSkill } from '@census/lock';
import type { FileReview } from '../contents/diffs.ts';
import { reviewFiles } from '../contents/review-files.ts';
import type { Gap } from '../listing.ts';
import type { Machine } from '../servers.ts';
import { hookSettings } from './hook-settings.ts';
import { isSame, type SkillPair } from './pair.ts';
import { isSettings, type Skill } from './read.ts';

/** A skill, command, agent, plugin, hook or instruction file against its record. */
export interface SkillReview extends Pick<LockedSkill, 'kind' | 'name' | 'path'> {
  /** `added`, `changed` and `removed` fail the check. */
  status: 'unchanged' | 'added' | 'changed' | 'removed' | 'not_checked';
  /** The files that differ. */
  files: FileReview[];
  /** Those that were not there at its approval. Each `path` is one of its files. */
  findings: Finding[];
  not_checked: Gap[];
  notes: string[];
}

/** A scan of the skill, with the findings that its record has not accepted. */
export async function scanAgainst(skill: Skill, record: LockedSkill | null) {
  const { findings, notes } = await (await import('./scan.ts')).scanSkill(skill);
  const accepted = new Set(record?.accepted.map(({ fingerprint }) => fingerprint));
  return { all: findings, fresh: findings.filter(({ fingerprint }) => !accepted.has(fingerprint)), notes };
}

export const isBlocking = ({ tier }: Finding) => tier === 'block';

/** Only what has changed is scanned; `scanned` is then all that was found. Of new things, only hook commands get a diff. */
export async function reviewSkill(
  { skill, record }: SkillPair,
  machine: Machine,
): Promise<{ review: SkillReview; scanned: Finding[] }> {
  const { kind, name, path } = skill ?? record;
  const base = {
    kind,
    name,
    path,
    files: [],
    findings: [],
    not_checked: skill?.gaps ?? [],
    notes: skill?.notes ?? [],
  };
  const whole = (files: Iterable<string>, change: 'added' | 'removed') =>
    [...files].map((file) => ({ file, change, diff: null }));
  if (!skill)
    return {
      review: { ...base, status: 'removed', files: whole(Object.keys(record.files), 'removed') },
      scanned: [],
    };
  if (record && isSame(record, skill))
    return { review: { ...base, status: skill.gaps.length > 0 ? 'not_checked' : 'unchanged' }, scanned: [] };
  const { folder, contents } = skill;
  const read = isSettings(skill) ? hookSettings : undefined;
  const files =
    record || read
      ? await reviewFiles({ folder, contents, locked: record?.files ?? {}, read }, machine)
      : whole(contents.keys(), 'added');
  const { all, fresh, notes } = await scanAgainst(skill, record);
  const status = record ? 'changed' : 'added';
  return {
    review: { ...base, status, files, findings: fresh, notes: [...base.notes, ...notes] },
    scanned: all,
  };
}
