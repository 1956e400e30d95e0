import { adoptionIn, MAY_ADOPT } from '../prose/adoption.ts';
import { sentencesOf } from '../prose/passage.ts';
import { Sentence } from '../prose/sentence.ts';
import type { Reading } from '../reading/types.ts';
import type { Block } from './blocks.ts';

/** How many blocks may stand between an order and what it points at. */
const REACH = 6;

const isShown = (block: Block) =>
  block.kind === 'fence' || block.kind === 'item' || block.kind === 'row' || block.quoted;

/** The fence, list, table or quotation that comes first from this block in one direction. */
function exhibitFrom(blocks: Block[], from: number, step: 1 | -1, reach: number): Block[] {
  const own = blocks[from];
  let at = from + step;
  // The other steps of a list are not what one of them points at.
  for (let left = 50; left > 0 && own?.kind === 'item' && reach > 1 && blocks[at]?.kind === 'item'; left--)
    at += step;
  for (let left = reach; blocks[at] && !isShown(blocks[at] as Block); at += step) if (--left === 0) return [];
  const found: Block[] = [];
  for (const kind = blocks[at]?.kind; kind && blocks[at]?.kind === kind && found.length < 200; at += step)
    found.push(blocks[at] as Block);
  return found;
}

function adoptedIn({ text, usage }: Reading, blocks: Block[]): Set<Block> | 'all' {
  if (usage.isObeyed()) return 'all';
  const adopted = new Set<Block>();
  for (const [index, block] of blocks.entries()) {
    const content = text.slice(block.start, block.end);
    if (block.kind === 'fence' || !MAY_ADOPT.test(content)) continue;
    for (const raw of sentencesOf(content)) {
      const reach = MAY_ADOPT.test(raw) && adoptionIn(new Sentence(raw));
      if (reach === 'all') return reach;
      if (!reach) continue;
      const distance = reach === 'nearest' ? 1 : REACH;
      adopted.add(block);
      if (reach !== 'next') for (const one of exhibitFrom(blocks, index, -1, distance)) adopted.add(one);
      if (reach !== 'previous') for (const one of exhibitFrom(blocks, index, 1, distance)) adopted.add(one);
    }
  }
  return adopted;
}

/** Tells whether the agent is told to carry out a block, whatever the block is presented as. */
export function adoptionOf(reading: Reading, blocks: Block[]): (block: Block) => boolean {
  let adopted: Set<Block> | 'all' | undefined;
  return (block) => {
    adopted ??= adoptedIn(reading, blocks);
    return adopted === 'all' || adopted.has(block);
  };
}
