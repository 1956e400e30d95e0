import { realpathSync } from 'node:fs';
import type { SurveyRequest, Verdicts } from '@census/guard/hook';
import { ownPath, withCensus } from '../../support/census.ts';
import { createContext } from '../../support/context.ts';
import type { HookFlags } from '../guard/hook-flags.ts';

/** Does the system policy ask for reports? A faulty policy is the audit's to speak of. */
function isRequired(cwd: string): Promise<boolean> {
  return withCensus({ ...createContext(), cwd }, { offline: true }, (census) => census.policy()).then(
    ({ policy }) => policy.sendInventory === true,
    () => false,
  );
}

/** Reports in a process of its own that nobody waits for, so a slow server delays no tool call. */
export async function reportAfterSurvey(
  { folder, previous }: SurveyRequest,
  flags: HookFlags,
  verdicts: Verdicts,
): Promise<void> {
  const hasServer = flags.server || (!flags.offline && process.env.CENSUS_URL);
  const wasReused = previous?.servers === verdicts.servers;
  if (!hasServer || wasReused) return;
  const cwd = realpathSync(folder);
  if (!flags.sendInventory && !(await isRequired(cwd))) return;
  const words = [
    ...['inventory', '--send'],
    ...(flags.server ? ['--server', flags.server] : []),
    ...(flags.offline ? ['--offline'] : []),
    // Its private names must be marked.
    ...(flags.policy ? ['--policy', flags.policy] : []),
  ];
  const { spawn } = await import('node:child_process');
  spawn(process.execPath, [ownPath(), ...words], { cwd, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => {})
    .unref();
}
