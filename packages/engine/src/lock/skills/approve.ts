import type { Finding } from '@census/core/scan';
import type { LockedSkill } from '@census/lock';
import { digestsOf } from '../contents/content.ts';
import { keepApproved } from '../contents/review-files.ts';
import type { Machine } from '../servers.ts';
import { type SkillPair, skillKey } from './pair.ts';
import type { Skill } from './read.ts';
import { isBlocking, reviewSkill, type SkillReview } from './review.ts';

export interface SkillOutcome extends SkillReview {
  /** `refused`: it has a block-tier finding that nobody accepted, and any earlier record stands. */
  action: 'added' | 'updated' | 'unchanged' | 'removed' | 'refused';
}

export interface ApproveOptions extends Machine {
  /** Asked about each skill that has a new block-tier finding. Default: no. */
  confirmFindings?: ((review: SkillReview) => Promise<boolean>) | undefined;
}

function recordOf({ kind, name, path, contents }: Skill, findings: Finding[]): LockedSkill {
  const accepted = new Map(
    findings.map(({ ruleId, path: file, fingerprint }) => [fingerprint, { rule: ruleId, file, fingerprint }]),
  );
  return { kind, name, path, files: digestsOf(contents), accepted: [...accepted.values()] };
}

/** Scans what is new or changed, and gives the changes to the lock's records that approve it. */
export async function approveSkills(pairs: SkillPair[], options: ApproveOptions) {
  const changes = new Map<string, LockedSkill | null>();

  async function approve(pair: SkillPair): Promise<SkillOutcome> {
    const { skill, record } = pair;
    const { review, scanned } = await reviewSkill(pair, options);
    if (review.findings.some(isBlocking) && !(await options.confirmFindings?.(review)))
      return { ...review, action: 'refused' };
    if (record && !changes.has(skillKey(record))) changes.set(skillKey(record), null);
    if (!skill) return { ...review, action: 'removed' };
    await keepApproved(skill.contents, options);
    const isUnchanged = record && review.status !== 'changed';
    changes.set(skillKey(skill), {
      ...recordOf(skill, scanned),
      ...(isUnchanged && { accepted: record.accepted }),
    });
    return { ...review, action: isUnchanged ? 'unchanged' : record ? 'updated' : 'added' };
  }

  const outcomes: SkillOutcome[] = [];
  for (const pair of pairs) outcomes.push(await approve(pair));
  return { outcomes, changes };
}
