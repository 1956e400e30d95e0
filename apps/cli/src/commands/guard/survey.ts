import { realpathSync } from 'node:fs';
import { surveyProject } from '@census/guard';
import { type SurveyRequest, storeStamp, type Verdicts } from '@census/guard/hook';
import { storePath } from '@census/store/home';
import { withCensus } from '../../support/census.ts';
import { createContext } from '../../support/context.ts';
import { reportAfterSurvey } from '../inventory/from-hook.ts';
import type { HookFlags } from './hook-flags.ts';
import type { OnKnown } from './survey-process.ts';

/** An audit that takes longer than this is waiting for a source. */
const PATIENCE_MS = 400;

function look(request: SurveyRequest, flags: HookFlags): Promise<Verdicts> {
  return withCensus({ ...createContext(), cwd: realpathSync(request.folder) }, flags, async (census) => {
    const view = await census.agentView({ deadlineMs: flags.deadline, client: request.client });
    return surveyProject(request, { ...view, readAt: performance.timeOrigin });
  });
}

/** The part of a hook that runs when its cache cannot answer. */
export async function survey(request: SurveyRequest, flags: HookFlags, onKnown: OnKnown): Promise<Verdicts> {
  if (request.skill !== undefined) return look(request, flags);
  const stamp = () => storeStamp(storePath(createContext().censusHome));
  const before = stamp();
  const recall = () =>
    look(
      { ...request, reusable: false, starting: false },
      { ...flags, offline: true, server: undefined },
    ).catch(() => null);
  let recalled: Promise<unknown> | undefined;
  const waiting = setTimeout(() => {
    if (!flags.offline) recalled = recall().then((known) => known && onKnown(known));
  }, PATIENCE_MS);
  const verdicts = await look(request, flags).finally(() => clearTimeout(waiting));
  await recalled;
  await reportAfterSurvey(request, flags, verdicts);
  if (!recalled || stamp() === before) return verdicts;
  // The cache will count as being as new as the store, which another program may have written to meanwhile.
  const blocks = (await recall())?.servers.filter(({ decision }) => decision === 'BLOCK') ?? [];
  const isNews = blocks.some(({ launch }) =>
    verdicts.servers.some((server) => server.launch === launch && server.decision !== 'BLOCK'),
  );
  return isNews ? { ...verdicts, validUntil: 0 } : verdicts;
}
