import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { DiscoveryGap } from '@census/config-parse/discover';
import { realPath } from '@census/core/node';
import type { Coverage, Lock, LockedSkill, Place } from '@census/lock';
import type { Machine } from '../servers.ts';
import { findSkills, isFolderKind, locationOf } from './find.ts';
import { readSkill, type Skill } from './read.ts';

/** A skill with its record. One of the two may be missing. */
export type SkillPair = { skill: Skill; record: LockedSkill | null } | { skill: null; record: LockedSkill };

export interface SkillSet {
  pairs: SkillPair[];
  gaps: DiscoveryGap[];
}

type Named = Pick<LockedSkill, 'kind' | 'name' | 'path'>;

export const skillKey = ({ kind, path }: Named) => `${kind} ${path}`;

export const namedOf = ({ skill, record }: SkillPair): Named => skill ?? record;

export function isSame({ files }: LockedSkill, { contents }: Skill): boolean {
  return (
    Object.keys(files).length === contents.size &&
    [...contents].every(([name, { digest }]) => files[name] === digest)
  );
}

/** By its name, or by its path as the lock or a shell writes it. */
export function answersTo(word: string, { name, path }: Named, place: Place, cwd: string): boolean {
  if (word === name || word === path) return true;
  return realPath(resolve(cwd, word.replace(/[/\\]SKILL\.md$/, ''))) === realPath(locationOf(path, place));
}

/** A personal settings file is not committed, and a plugin may be installed for another project only. */
function mayBeAbsent({ kind, path }: LockedSkill, place: Place): boolean {
  if (kind === 'plugin') return /(?:^|\/)plugins\//.test(path) && existsSync(locationOf(path, place));
  return /\.local\.(?:json|md)$/.test(path) && !existsSync(locationOf(path, place));
}

function pairUp(skills: Skill[], records: LockedSkill[], place: Place): SkillPair[] {
  const slotOf = (kind: Named['kind'], location: string) =>
    `${isFolderKind({ kind }) || kind} ${realPath(location)}`;
  const byKey = new Map(skills.map((skill) => [skillKey(skill), skill]));
  const pairs: SkillPair[] = [];
  const left = new Set(skills);
  const moved = records.filter((record) => {
    const skill = byKey.get(skillKey(record));
    if (skill && left.delete(skill)) pairs.push({ skill, record });
    return !skill;
  });
  const bySlot = new Map(
    moved.length > 0 ? skills.map((skill) => [slotOf(skill.kind, skill.location), skill]) : [],
  );
  for (const record of moved) {
    // An installer may have put a link in its place, and an update moves a plugin to a new version's folder.
    const isUpdate = ({ kind, name, path }: Skill) =>
      kind === record.kind &&
      name === record.name &&
      (kind !== 'plugin' || dirname(path) === dirname(record.path));
    const skill = bySlot.get(slotOf(record.kind, locationOf(record.path, place))) ?? [...left].find(isUpdate);
    if (skill) left.delete(skill);
    if (skill) pairs.push({ skill, record });
    else if (!mayBeAbsent(record, place)) pairs.push({ skill: null, record });
  }
  // Where links cannot be made, installers copy. A copy of what was approved is approved.
  for (const skill of left) {
    const twin = records.find(
      (record) => record.kind === skill.kind && record.name === skill.name && isSame(record, skill),
    );
    pairs.push({ skill, record: twin ? { ...twin, path: skill.path } : null });
  }
  return pairs.sort((a, b) => (namedOf(a).path < namedOf(b).path ? -1 : 1));
}

/** Reads what `covers` takes in, and pairs it with the lock's records. */
export function pairSkills(
  machine: Machine,
  { lock, place, covers }: { lock: Lock | null; place: Place; covers: Coverage[] },
): SkillSet {
  const { skills, gaps } = findSkills(machine, place, covers);
  const read = skills.flatMap((found) => readSkill(found, machine.isCensus) ?? []);
  return { pairs: pairUp(read, lock?.skills ?? [], place), gaps };
}
