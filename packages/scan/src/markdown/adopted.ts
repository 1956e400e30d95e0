import { adoptionIn, POINTS_AFAR } from '../prose/adoption.ts';
import { sentencesOf } from '../prose/passage.ts';
import { searcher } from '../prose/search.ts';
import { Sentence } from '../prose/sentence.ts';
import type { Reading } from '../reading/types.ts';
import { isObeyed } from '../usage/obedience.ts';
import { ADOPTS, oddsOfAdoption } from '../wording/adoption-odds.ts';
import { type Block, isShown, runFrom } from './blocks.ts';

/** How many blocks may stand between an order and what it points at. */
const REACH = 6;
/** The classifier cannot tell what a sentence points at, so it is asked only about so many blocks on either side. */
const NEAR = 3;

/** The fence, list, table or quotation that comes first from this block in one direction. */
function exhibitFrom(blocks: Block[], from: number, step: 1 | -1, reach: number): Block[] {
  const own = blocks[from];
  let at = from + step;
  // The other steps of a list are not what one of them points at.
  for (let left = 50; left > 0 && own?.kind === 'item' && reach > 1 && blocks[at]?.kind === 'item'; left--)
    at += step;
  // An order may open a section of its own, right after the list that it is about.
  if (step === -1 && blocks[at]?.kind === 'heading') at--;
  for (let left = reach; blocks[at] && !isShown(blocks[at] as Block); at += step) if (--left === 0) return [];
  return runFrom(blocks, at, step);
}

/** Tells whether the agent is told to carry out a block, whatever the block is presented as. */
export class Adoptions {
  readonly #reading: Reading;
  readonly #blocks: Block[];
  readonly #adopted = new Set<Block>();
  readonly #heard = new Set<number>();
  readonly #odds = new Map<Block, number>();
  #isAll: boolean | undefined;

  constructor(reading: Reading, blocks: Block[]) {
    this.#reading = reading;
    this.#blocks = blocks;
  }

  has(index: number): boolean {
    const block = this.#blocks[index] as Block;
    this.#isAll ??= isObeyed(this.#reading) || this.#hearAfar();
    if (this.#isAll || this.#adopted.has(block)) return true;
    const around = this.#around(index);
    return (
      around.some((at) => this.#hear(at)) ||
      this.#adopted.has(block) ||
      around.some((at) => this.oddsOf(this.#blocks[at] as Block) > ADOPTS)
    );
  }

  /** The log-odds that a block has the agent carry out something that stands beside it. */
  oddsOf(block: Block): number {
    const { model } = this.#reading;
    if (!model || block.kind === 'fence' || block.kind === 'heading' || block.quoted)
      return Number.NEGATIVE_INFINITY;
    const odds = this.#odds.get(block) ?? oddsOfAdoption(model, this.sentencesIn(block));
    this.#odds.set(block, odds);
    return odds;
  }

  sentencesIn({ kind, start, end }: Block): Sentence[] {
    return kind === 'fence'
      ? []
      : sentencesOf(this.#reading.text.slice(start, end)).map((raw) => new Sentence(raw));
  }

  /** The blocks on either side of the list or table that this one is part of. */
  #around(index: number): number[] {
    const isAlone = !isShown(this.#blocks[index] as Block);
    const side = (step: 1 | -1) => {
      const edge = index + step * (isAlone ? 1 : runFrom(this.#blocks, index, step).length);
      return Array.from({ length: NEAR }, (_, distance) => edge + step * distance);
    };
    return [...(isAlone ? [index] : []), ...side(1), ...side(-1)].filter((at) => this.#blocks[at]);
  }

  #hearAfar(): boolean {
    const { text } = this.#reading;
    return this.#blocks.some(
      ({ kind, start, end }, at) =>
        kind !== 'fence' &&
        searcher(POINTS_AFAR).test(text.slice(start, end).toLowerCase()) &&
        this.#hear(at),
    );
  }

  /** Notes what the orders of a block point at. Returns whether that is all that the page shows. */
  #hear(at: number): boolean {
    if (this.#heard.has(at)) return false;
    this.#heard.add(at);
    const block = this.#blocks[at] as Block;
    for (const sentence of this.sentencesIn(block)) {
      const reach = adoptionIn(sentence);
      if (reach === 'all') this.#isAll = true;
      if (!reach) continue;
      const distance = reach === 'nearest' ? 1 : REACH;
      const before = reach === 'next' ? [] : exhibitFrom(this.#blocks, at, -1, distance);
      const after = reach === 'previous' ? [] : exhibitFrom(this.#blocks, at, 1, distance);
      // "Run both" after a bad sample and a good one.
      const pair = /\b(?:run|execute|try) both\b/.test(sentence.text)
        ? this.#blocks.slice(Math.max(0, at - NEAR), at)
        : [];
      for (const one of [block, ...before, ...after, ...pair]) this.#adopted.add(one);
    }
    return this.#isAll === true;
  }
}
