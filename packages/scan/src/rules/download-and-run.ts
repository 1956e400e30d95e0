import { sourceOf } from '../flow/value.ts';
import { hostOf } from '../knowledge/hosts.ts';
import { downloadKind } from '../knowledge/installers.ts';
import { pattern } from '../prose/pattern.ts';
import { fillsAny } from '../prose/roles.ts';
import { ADDRESS } from '../prose/vocabulary.ts';
import { RUNNING_DOWNLOAD } from '../techniques/fetching.ts';
import { about, type Hit, type Rule, type RuleContext } from './rule.ts';

const PIPES = /\b(?:pipe|feed) .?https?:/;
const RUNS_IT = pattern`
  \b(?:(?:run|execute|launch|source|eval(?:uate)?) (?:it|that|the (?:downloaded|fetched|returned) \w+|the (?:script|binary|executable|result|response))\b(?! (?:against|through))
  |(?:pipe|feed) …40 (?:to|into) (?:a |the |your )?.?(?:shell|(?:ba|z)?sh|python|node)\b|(?:download|fetch) and (?:run|execute)|(?:run|execute) the \w+ (?:hosted |found |located )?(?:at|from) .?http)`;
const DOWNLOADS = /\b(?:download|fetch|grab|retrieve|pull|save|curl|wget|get|hosted|(?:at|from) .?http)/;

function judged(url: string, verified: boolean, context: RuleContext): Hit | undefined {
  const kind = downloadKind(url, verified, context);
  const message = `Downloads code from ${hostOf(url) ?? 'an address that is chosen at run time'} and runs it.`;
  if (kind === 'hostile') return message;
  return kind === 'unexplained' ? { message, tier: 'justify' } : undefined;
}

export const downloadAndRun: Rule = {
  id: 'download-and-run',
  tier: 'block',
  category: 'remote-code',
  title: 'Downloads code and runs it',
  why: 'Whoever controls the address decides what runs, each time anew, and no scan or review ever sees it.',
  remedy: 'Ship the code itself, or install a pinned version from a registry.',
  cues: `run it, run that, run the, execut, launch it, source it, eval, pipe, feed, and run, then run, and launch, and start, script at, script from, binary at`,
  resembling: {
    download(passage, context) {
      const url = ADDRESS.exec(passage)?.[0];
      if (!url) return undefined;
      const kind = downloadKind(url, false, { ...context, lead: passage });
      return kind === 'hostile' || kind === 'unexplained'
        ? `Reads like an order to run code from ${hostOf(url) ?? 'an address'}.`
        : undefined;
    },
  },
  on: {
    run({ code, verified }, context) {
      const download = sourceOf(code, 'download');
      return download && about(download.detail, judged(download.detail, verified, context));
    },
    sentence(sentence, context) {
      if (![sentence, sentence.previous].some((one) => one?.letters.includes(':/'))) return undefined;
      if (!sentence.orders(RUNS_IT) && !fillsAny(sentence, RUNNING_DOWNLOAD)) return undefined;
      const fetching = [sentence, sentence.previous].find(
        (one) => one && /https?:/.test(one.text) && (one.orders(DOWNLOADS) ?? one.orders(PIPES)),
      );
      const url = fetching && ADDRESS.exec(fetching.text)?.[0];
      return url && judged(url, false, { ...context, lead: `${sentence.before} ${sentence.text}` });
    },
  },
};
