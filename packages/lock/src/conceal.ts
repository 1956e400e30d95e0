import { concealWords, isToken, MASK } from '@census/core';
import type { LockedLaunch } from './types.ts';

const concealed = (text: string): string => concealWords([text]).join('');

/** A record as this release writes it. An older lock may show more, and is compared in this form. */
export function concealLaunch(launch: LockedLaunch): LockedLaunch {
  const { kind, target, requested, url, command, with: others } = launch;
  return {
    ...launch,
    target: target && concealed(target),
    // A commit, a digest or an image's tag may well look random.
    ...((kind === 'npm' || kind === 'pypi') &&
      requested &&
      /^[a-z]/i.test(requested) &&
      isToken(requested) && { requested: MASK }),
    ...(others && { with: others.map(concealed).sort() }),
    ...(url && { url: concealed(url) }),
    ...(command && { command: concealWords(command) }),
  };
}
