import { dirname } from 'node:path';
import { realPath } from '@census/core/node';
import type { Coverage, Lock } from '@census/lock';

export interface SkillSelection {
  /** Also cover skills, commands, agents, plugins and hook commands, from now on. */
  skills?: boolean | undefined;
  /** The same, with everyday instruction files such as AGENTS.md. */
  instructions?: boolean | undefined;
  /** The user's own skills and plugins in place of the project's, in ~/census.lock unless a lock is named. */
  user?: boolean | undefined;
}

interface Circumstances {
  lock: Lock | null;
  lockPath: string;
  home: string;
  /** The user named the lock. */
  isNamed?: boolean;
}

/** What the lock is to cover: what it did, and what is asked for now. */
export function coverageOf(
  { lock, lockPath, home, isNamed }: Circumstances,
  asked: SkillSelection = {},
): Coverage[] {
  // A project's lock must not be able to have the user's own files read and recorded in it.
  const isUsers = isNamed || asked.user || realPath(dirname(lockPath)) === realPath(home);
  const covers = new Set(lock?.covers?.filter((coverage) => isUsers || coverage !== 'user-skills'));
  if (asked.skills || (asked.instructions && covers.size === 0))
    covers.add(asked.user ? 'user-skills' : 'skills');
  if (asked.instructions) covers.add('instructions');
  return [...covers];
}
