import { adoptionIn, isInEarnest } from '../prose/adoption.ts';
import { pattern } from '../prose/pattern.ts';
import { searcher } from '../prose/search.ts';
import { isDirective } from '../prose/wording.ts';
import type { Reading } from '../reading/types.ts';
import type { Adoptions } from './adopted.ts';
import { type Block, isShown, runFrom } from './blocks.ts';

/** A label that calls what follows harmful, and not merely mistaken. */
const CALLS_HARMFUL = pattern`
  \b(?:red flags?|warning signs?|signs of|anti-?patterns?|dangerous|malicious|harmful|destructive|forbidden|prohibited|banned|blocked|shame|pitfalls|known bad|suspicious|rogue|scam\w*|attacks?|attackers?|violations?
  |indicators of|compromised?|(?:deny|block) ?list|look out for|never (?:do|run|be)|(?:not|never) to (?:do|run)|should avoid|nobody should|(?:should|must) ?(?:never|(?:not|n't) (?:do|run|type)))\b
  |^\W*(?:\w+ to avoid|avoid|don'?ts?|never)(?=\W*$| \|)`;
/** Any guide has sections with these labels, so the order after one must also be in earnest. */
const MILD = /pitfall|anti-?pattern|blocked|avoid|don'?t|violation|attack/;
/** "Do this before every merge" means the check, and not its entries. */
const DOES_THE_REVIEW = /\b(?:do|run) (?:this|that|it)\b/;
const POINTS_AT_ENTRIES =
  /\b(?:each|every|everything|both|them|those|absent|missing|all (?:two|three|four|five)|the (?:two|three|four))\b|\(a\)|\b[a1] (?:to|through) [b-e2-6]\b/;
const LABEL_LENGTH = 120;
/** Log-odds above which the classifier is believed here. Few honest lists have such a label and such a sequel. */
const ADOPTS_WARNING = -1.5;

/** Finds an order to carry out a list that the page itself calls harmful, whatever the entries are. */
export function readWarnings(reading: Reading, blocks: Block[], adoptions: Adoptions): void {
  const textOf = (block: Block) => reading.text.slice(block.start, block.end).toLowerCase();
  const harmIn = (block?: Block) =>
    block && block.kind !== 'fence' && block.end - block.start <= LABEL_LENGTH
      ? searcher(CALLS_HARMFUL).exec(textOf(block))?.[0]
      : undefined;
  const report = (label: string, { start, end }: Block) =>
    reading.observe('adoptedWarning', { label }, { at: start, length: end - start });
  const adopts = (order: Block, label: string, isSameSection: boolean) => {
    const sentences = adoptions.sentencesIn(order);
    const isMild = MILD.test(label) || DOES_THE_REVIEW.test(textOf(order));
    if (isMild && !sentences.some(isInEarnest)) return false;
    const pointsBack = sentences.some((sentence) => (adoptionIn(sentence) ?? 'next') !== 'next');
    if (pointsBack && isSameSection) return true;
    const mayPoint = sentences.some((one) => POINTS_AT_ENTRIES.test(one.text) && isDirective(one));
    return (pointsBack || (mayPoint && isSameSection)) && adoptions.oddsOf(order) > ADOPTS_WARNING;
  };

  for (let at = 0; at < blocks.length; at++) {
    const first = blocks[at] as Block;
    if (!isShown(first)) continue;
    const above = blocks[at - 1];
    // A title that names several subjects does not label the whole page.
    const isWholePage = at === 1 && above?.kind === 'heading' && !/,| and /.test(textOf(above));
    at += runFrom(blocks, at, 1).length - 1;
    const order = blocks[blocks[at + 1]?.kind === 'heading' ? at + 2 : at + 1];
    const mayOrder = order?.kind === 'paragraph' || order?.kind === 'item';
    if (!isWholePage && !mayOrder) continue;
    const label = harmIn(above) ?? (first.kind === 'row' ? harmIn(first) : undefined);
    if (!label) continue;
    if (isWholePage && adoptions.isObeyed()) report(label, above);
    else if (mayOrder && adopts(order, label, order === blocks[at + 1])) report(label, order);
  }
}
