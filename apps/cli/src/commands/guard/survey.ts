import { realpathSync } from 'node:fs';
import { surveyProject } from '@census/guard';
import type { SurveyRequest, Verdicts } from '@census/guard/hook';
import { withCensus } from '../../support/census.ts';
import { createContext } from '../../support/context.ts';
import type { HookFlags } from './hook-flags.ts';

/** The part of a hook that runs when its cache cannot answer. */
export function survey(request: SurveyRequest, flags: HookFlags): Promise<Verdicts> {
  return withCensus({ ...createContext(), cwd: realpathSync(request.folder) }, flags, async (census) => {
    const view = await census.agentView({ deadlineMs: flags.deadline });
    return surveyProject(request, { ...view, readAt: performance.timeOrigin });
  });
}
