import type { Reading } from '../reading/types.ts';
import { ADOPTS_FILE, oddsOfAdoption } from '../wording/adoption-odds.ts';
import { sentencesAt } from './mentions.ts';

/** Whether another file has the agent carry out all that this one shows, by a wording or by the classifier. */
export function isObeyed({ usage, model }: Reading): boolean {
  if (usage.isObeyed()) return true;
  return (
    model !== undefined &&
    usage.isNamed(
      (mention) => mention.code === '' && oddsOfAdoption(model, sentencesAt(mention)) > ADOPTS_FILE,
    )
  );
}
