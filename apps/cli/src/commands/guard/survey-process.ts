// No timer fires while a hostile config keeps a parser busy, and a crash gives no answer at all.
// So a hook audits in a second process, which it can always abandon.
import type { SurveyRequest, Verdicts } from '@census/guard/hook';

/** The last word of the second process's command line. */
export const SURVEY_WORD = '--survey-for-parent';

export type OnKnown = (verdicts: Verdicts) => void;

type Reply = { verdicts: Verdicts } | { code: unknown };

/** Starts this program again with `words`, to audit. */
export async function surveyApart(
  words: string[],
  request: SurveyRequest,
  onKnown?: OnKnown,
): Promise<Verdicts> {
  const { fork } = await import('node:child_process');
  const child = fork(process.argv[1] ?? '', [...words, SURVEY_WORD], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  process.on('exit', () => child.kill('SIGKILL'));
  return new Promise((resolve, reject) => {
    let reply: Reply = { code: 'audit_crashed' };
    child.on('error', reject).on('message', (message: Reply | { known: Verdicts }) => {
      if ('known' in message) onKnown?.(message.known);
      else reply = message;
    });
    child.on('close', () => ('verdicts' in reply ? resolve(reply.verdicts) : reject(reply)));
    child.send(request);
  });
}

/** The second process. */
export function surveyForParent(
  survey: (request: SurveyRequest, onKnown: OnKnown) => Promise<Verdicts>,
): void {
  const reply = (message: Reply) => process.send?.(message, () => process.exit(0));
  process.on('disconnect', () => process.exit(0));
  process.once('message', (request: SurveyRequest) =>
    survey(request, (known) => process.send?.({ known })).then(
      (verdicts) => reply({ verdicts }),
      (error) => reply({ code: error?.code }),
    ),
  );
}
