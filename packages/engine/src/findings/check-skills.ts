import { dirname, posix } from 'node:path';
import { shellQuote } from '@census/core';
import type { FindingsReport } from '@census/text-format';
import type { SkillReview } from '../lock/index.ts';

type Finding = FindingsReport['findings'][number];

export const SKILL_RULES = {
  skill_file_added: 'A file that an agent loads is not in census.lock.',
  skill_file_changed: 'A file that an agent loads differs from census.lock.',
  skill_file_removed: 'A locked file that an agent loaded is gone.',
};

const LEVELS = { block: 'error', justify: 'warning', notify: 'note' } as const;

export const acceptAdvice = (name: string) =>
  `Review the change, then accept it with \`census lock ${shellQuote(name)}\`.`;

/** The path of one of a skill's files, from the working folder. */
export function skillFilePath({ kind, path }: SkillReview, file: string, lock: string): string {
  const folder = kind === 'skill' || kind === 'plugin' ? path : posix.dirname(path);
  return posix.join(path.startsWith('~/') ? '' : dirname(lock), folder, file);
}

export function findingsOfSkill(skill: SkillReview, lock: string): Finding[] {
  const about = { subject: skill.name, advice: acceptAdvice(skill.name) };
  return [
    ...skill.files.map(
      ({ file, change }): Finding => ({
        ...about,
        rule: `skill_file_${change}`,
        level: 'error',
        path: change === 'removed' ? lock : skillFilePath(skill, file, lock),
        message: `${file} of the ${skill.kind} was ${change}.`,
        identity: `${skill.path}/${file}`,
      }),
    ),
    ...skill.findings.map(
      ({ ruleId, tier, message, path, line, column, fingerprint }): Finding => ({
        ...{ ...about, message, line, column },
        rule: ruleId,
        level: LEVELS[tier],
        path: skillFilePath(skill, path, lock),
        identity: fingerprint,
      }),
    ),
  ];
}
