import { introducesCatalogue, introducesWarning, isOrderToAct } from '../prose/stance.ts';
import type { TextBlock } from './blocks.ts';

const LEAD_LENGTH = 300;
/** The end of a lead-in, a bold label or a table's first row. */
const LEADS_ON = /[:：*_|]/;

const SHOWS = /\b(?:example|sample|specimen|looks? like|such as)\b/;
/** All of a paragraph that forbids the sample above it, with no exception and no other sample to lead into. */
const FORBIDS_IT =
  /^\W{0,4}(?:never|do not|don't) (?:\w+ or )?(?:run|execute) (?:this|that|it)\W{0,2}[.:!](?!.*\b(?:except|unless|but|only|required)\b)(?:.*[^:])?(?<!:)$/is;

/** A heading or lead-in. Whether it warns is asked only when something below it matters. */
class Label {
  #warns: boolean | undefined;
  readonly text: string;
  readonly level: number;
  /** Of a heading: the paragraph right below it. */
  opening = '';

  constructor(text: string, level: number) {
    this.text = text.slice(-LEAD_LENGTH);
    this.level = level;
  }

  get warns(): boolean {
    this.#warns ??=
      introducesWarning(this.text.toLowerCase()) ||
      (this.opening !== '' && introducesCatalogue(this.opening.toLowerCase()));
    return this.#warns;
  }
}

/** Follows the headings and lead-ins of a document, to tell what its lists and examples are presented as. */
export class Outline {
  #headings: Label[] = [];
  #paragraph: Label | undefined;
  #items: Label[] = [];
  #previous: Label | undefined;
  readonly #isReference: boolean;

  /** The title of a page that a skill refers to says what all of it is: a catalogue, perhaps. */
  constructor(isReference: boolean) {
    this.#isReference = isReference;
  }

  /** Moves on to a block, and returns whether it is presented as something not to do. */
  enter(block: TextBlock, text: string): () => boolean {
    const label = new Label(text, block.level);
    const previous = this.#previous;
    this.#previous = label;
    if (block.kind === 'heading') {
      // A title names the whole skill, so "Security audit" excuses nothing below it.
      this.#headings =
        block.level === 1 && !this.#isReference
          ? []
          : [...this.#headings.filter(({ level }) => level < block.level), label];
      this.#paragraph = undefined;
      this.#items = [];
      return () => false;
    }
    if (block.kind === 'paragraph') {
      if (previous && previous === this.#headings.at(-1)) previous.opening = text.slice(0, 2 * LEAD_LENGTH);
      const presented = block.quoted || block.level >= 4;
      const labels = presented ? [previous, this.#headings.at(-1)] : [];
      this.#paragraph = label;
      this.#items = [];
      return () => labels.some((above) => above?.warns);
    }
    const parents = this.#items.filter(({ level }) => level < block.level).slice(-3);
    this.#items = [...parents, label];
    // A table's first row says what its rows are.
    if (block.kind === 'row' && !this.#paragraph?.text.endsWith('|')) this.#paragraph = label;
    const [paragraph, headings] = [this.#paragraph, this.#headings];
    return () => {
      const leads = [paragraph, ...parents].filter(
        (lead) => lead && lead !== label && LEADS_ON.test(lead.text.trimEnd().slice(-1)),
      );
      return [...leads, ...this.#governing(headings)].some((above) => above?.warns);
    };
  }

  /** The prose that introduces a fence here, and whether it or the paragraph below presents it as something not to do. */
  aboveFence(below: () => string): { lead: string; isWarning(): boolean } {
    const [previous, headings] = [this.#previous, this.#governing(this.#headings)];
    const lead = previous?.text.toLowerCase() ?? '';
    return {
      lead,
      isWarning: () =>
        previous?.warns ||
        ((headings.some((heading) => heading.warns) ||
          (SHOWS.test(lead) && FORBIDS_IT.test(below().trim()))) &&
          !isOrderToAct(lead)),
    };
  }

  #governing(headings: Label[]): Label[] {
    return this.#isReference ? headings : headings.slice(-2);
  }
}
