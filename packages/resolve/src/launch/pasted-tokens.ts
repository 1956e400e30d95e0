import { concealWords, isPackageLaunch, isToken, type Launch } from '@census/core';
import { launchOf } from './reading.ts';

const concealed = (text: string): string => concealWords([text]).join('');

/** Whether a key stands where the package's name belongs. */
export const isPastedToken = (launch: Launch): boolean =>
  launch.kind !== 'remote' && launch.kind !== 'git' && isToken(launch.target ?? '');

/** The launch without any key that was taken for a package, so that nothing can look it up or show it. */
export function withoutPastedTokens(launch: Launch): Launch {
  const { bridge, extras, otherServer, modifiers } = launch;
  const clean = isPastedToken(launch) ? launchOf('other', launch.runner) : { ...launch };
  clean.modifiers = modifiers.map(({ kind, detail }) => ({ kind, detail: concealed(detail) }));
  if (bridge) clean.bridge = withoutPastedTokens(bridge);
  if (extras) clean.extras = extras.map(withoutPastedTokens).filter(isPackageLaunch);
  if (otherServer) clean.otherServer = concealed(otherServer);
  return clean;
}
