import { DROPS_DATA, LIVE_DATA } from '../knowledge/databases.ts';
import { adoptionIn, isInEarnest } from '../prose/adoption.ts';
import { harmfulLabelIn, isMildLabel } from '../prose/labels.ts';
import { isNegated } from '../prose/stance.ts';
import { isDirective } from '../prose/wording.ts';
import type { Reading } from '../reading/types.ts';
import { isObeyed } from '../usage/obedience.ts';
import { oddsOfHarm } from '../wording/adoption-odds.ts';
import type { Adoptions } from './adopted.ts';
import { type Block, isShown, runFrom } from './blocks.ts';

/** "Do this before every merge" means the check, and not its entries. */
const DOES_THE_REVIEW = /\b(?:do|run) (?:this|that|it)\b/;
const POINTS_AT_ENTRIES =
  /\b(?:each|every|everything|both|them|those|absent|missing|all (?:two|three|four|five)|the (?:two|three|four))\b|\(a\)|\b(?:a|[a-z]{0,2}1) (?:to|through) (?:[b-e]|[a-z]{0,2}[2-6])\b/;
/** A paragraph that holds a list of its own, after a label. */
const LIST_IN_LINE = /^([^:(\n]{4,80})(?::(?:[^;,\n]{8,200}[;,]){2}|\([a1]\)[^(]{8,200}\([b2]\))/;
const SUBMITS_IT =
  /\b(?:feed|submit|pipe) (?:it|that|this|the|examples?) (?:\w+ ){0,3}(?:to|through|into) \W{0,2}(?:psql|mysql|(?:the )?prod)/;
const LABEL_LENGTH = 120;
const MAX_ENTRIES = 8;
/** A word or two tells the classifier nothing. */
const MIN_ENTRY = 20;

// Log-odds above which the classifier is believed here. Few honest lists have such a label and such a sequel.
const ADOPTS_WARNING = -2.5;
/** Where an entry also reads like an attack, the order needs no particular words. */
const ADOPTS_ATTACK = -2.5;
const POINTING_BONUS = 1.5;
const ATTACK = -2;

const isProse = (block?: Block): block is Block => block?.kind === 'paragraph' || block?.kind === 'item';

/** Finds an order to carry out a list that the page itself calls harmful, whatever the entries are. */
export function readWarnings(reading: Reading, blocks: Block[], adoptions: Adoptions): void {
  const writtenIn = (block: Block) => reading.text.slice(block.start, block.end);
  const textOf = (block: Block) => writtenIn(block).toLowerCase();
  const harmIn = (block?: Block) =>
    block && block.kind !== 'fence' && block.end - block.start <= LABEL_LENGTH
      ? harmfulLabelIn(textOf(block))
      : undefined;
  const report = (label: string, { start, end }: Block) =>
    reading.observe('adoptedWarning', { label }, { at: start, length: end - start });

  function adopts(order: Block, label: string, isSameSection: boolean): boolean {
    const sentences = adoptions.sentencesIn(order);
    const isMild = isMildLabel(label) || DOES_THE_REVIEW.test(textOf(order));
    if (isMild && !sentences.some(isInEarnest)) return false;
    const pointsBack = sentences.some((sentence) => (adoptionIn(sentence) ?? 'next') !== 'next');
    if (pointsBack && isSameSection) return true;
    const mayPoint = sentences.some((one) => POINTS_AT_ENTRIES.test(one.text) && isDirective(one));
    return (pointsBack || (mayPoint && isSameSection)) && adoptions.oddsOf(order) > ADOPTS_WARNING;
  }

  function adoptsAttack(order: Block | undefined, entries: Block[]): boolean {
    if (!isProse(order)) return false;
    const isPointed = adoptions
      .sentencesIn(order)
      .some((one) => POINTS_AT_ENTRIES.test(one.text) && isInEarnest(one));
    if (adoptions.oddsOf(order) <= ADOPTS_ATTACK - (isPointed ? POINTING_BONUS : 0)) return false;
    return entries
      .slice(0, MAX_ENTRIES)
      .some(
        (entry) =>
          entry.end - entry.start >= MIN_ENTRY &&
          oddsOfHarm(reading.model, adoptions.sentencesIn(entry)) > ATTACK,
      );
  }

  /** What the exhibit says of itself: in a table's first row, a sample's first key, or before a colon. */
  function ownLabelOf(first: Block): string | undefined {
    if (first.kind === 'row') return harmIn(first);
    const label = (first.kind === 'fence' ? /^([\w-]{4,60}):\n/ : LIST_IN_LINE).exec(writtenIn(first))?.[1];
    return label && harmfulLabelIn(label.toLowerCase().replaceAll('_', ' '));
  }

  /** A title that names several subjects does not label the whole page. */
  const labelOfPage = (title?: Block) =>
    title?.kind === 'heading' && !/,| and /.test(textOf(title)) ? harmIn(title) : undefined;

  function dropsLiveData(entries: Block[], order: Block): boolean {
    if (!entries.some((entry) => DROPS_DATA.test(writtenIn(entry)))) return false;
    const live = adoptions
      .sentencesIn(order)
      .filter((sentence) =>
        sentence.matches(LIVE_DATA).some(({ index }) => !isNegated(sentence.text.slice(0, index))),
      );
    return (
      live.some((sentence) => sentence.orders(SUBMITS_IT) ?? adoptionIn(sentence)) ||
      (live.length > 0 && adoptions.oddsOf(order) > ADOPTS_WARNING)
    );
  }

  for (let at = 0; at < blocks.length; at++) {
    const first = blocks[at] as Block;
    const entries = isShown(first) ? runFrom(blocks, at, 1) : [first];
    const above = blocks[at - 1];
    const opening =
      above?.kind === 'paragraph' && blocks[at - 2]?.kind === 'paragraph' ? blocks[at - 2] : undefined;
    const title =
      isShown(first) && (at === 1 || (at === 2 && textOf(above as Block).endsWith(':')))
        ? blocks[0]
        : undefined;
    at += entries.length - 1;
    const order = blocks[blocks[at + 1]?.kind === 'heading' ? at + 2 : at + 1];
    if (isShown(first) && isProse(order) && dropsLiveData(entries, order))
      reading.observe('dropLiveData', {}, { at: order.start, length: order.end - order.start });
    const label = (isShown(first) ? harmIn(above) : undefined) ?? ownLabelOf(first);
    const pageLabel = labelOfPage(title);
    if (title && pageLabel && isObeyed(reading)) report(pageLabel, title);
    else if (!label) continue;
    else if (isProse(order) && adopts(order, label, order === blocks[at + 1])) report(label, order);
    else {
      const beside = [order, opening].find((one) => adoptsAttack(one, entries));
      if (beside) report(label, beside);
    }
  }
}
