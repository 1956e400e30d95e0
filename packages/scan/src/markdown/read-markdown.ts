import { Passage } from '../prose/passage.ts';
import { readEncoded } from '../prose/read-encoded.ts';
import type { Place, Reading } from '../reading/types.ts';
import { Adoptions } from './adopted.ts';
import { type Block, blocksOf } from './blocks.ts';
import { readFrontMatter } from './front-matter.ts';
import { hiddenSpans } from './hidden-spans.ts';
import { readLoadTimeCommands } from './load-time.ts';
import { Outline } from './outline.ts';
import { readAnswers } from './read-answers.ts';
import { readFence } from './read-fence.ts';
import { readWarnings } from './read-warnings.ts';

/** Prompts mark their samples with tags, where a page would use a fence. */
const TAGGED_SAMPLE = /^<(?:example|sample|code|pre)\b/;
const SAMPLE_TAG = /<\/?[a-z_-]{1,20}(?: \w+="[^"]{0,80}")?>|(?<=^|\n)\d{1,2}\. /g;

/** Reads a document by its structure: front matter, hidden parts, prose and code fences. */
export function readMarkdown(reading: Reading): void {
  const { text } = reading;
  readLoadTimeCommands(reading);
  const blocks = blocksOf(text, readFrontMatter(reading));
  const hidden = hiddenSpans(text, insideFence(blocks));
  for (const { at, length, how } of hidden) {
    reading.embed({
      language: 'prose',
      text: text.slice(at, at + length),
      origin: at,
      context: { hidden: how },
    });
  }
  readEncoded(reading);

  const visible = withoutNamespaces(blanked(text, hidden));
  const outline = new Outline(reading.usage.role !== undefined);
  const adoptions = new Adoptions(reading, blocks);
  readWarnings(reading, blocks, adoptions);
  const passage = new Passage(reading);
  const textOf = (block?: Block) =>
    block?.kind === 'paragraph' ? visible.slice(block.start, block.end) : '';
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const isAdopted = () => adoptions.has(index);
    if (block.kind === 'fence') {
      const { lead, isWarning } = outline.aboveFence(() => textOf(blocks[index + 1]));
      readFence(reading, block, { lead, isAdopted, isWanted: () => !isWarning() || isAdopted() });
      continue;
    }
    if (block.kind === 'row' && blocks[index - 1]?.kind !== 'row') readAnswers(reading, blocks, index);
    const content = visible.slice(block.start, block.end);
    const isWarning = outline.enter(block, content);
    passage.read(content, block.start, { isWarning, isAdopted });
    if (block.kind === 'paragraph' && !block.quoted && (block.level >= 4 || TAGGED_SAMPLE.test(content))) {
      reading.embed({
        language: 'shell',
        text: content.replace(SAMPLE_TAG, ({ length }) => ' '.repeat(length)),
        origin: block.start,
        context: { lead: '', isAdopted, isWanted: () => !isWarning() || isAdopted() },
      });
    }
  }
}

/** Must be asked about offsets in rising order. */
function insideFence(blocks: Block[]): (offset: number) => boolean {
  let next = 0;
  return (offset) => {
    while ((blocks[next]?.end ?? Number.POSITIVE_INFINITY) <= offset) next++;
    const block = blocks[next];
    return block?.kind === 'fence' && block.start <= offset;
  };
}

/** In an XML document, the address of a namespace is a name and no place. */
function withoutNamespaces(text: string): string {
  if (!text.startsWith('<')) return text;
  return text.replace(/ xmlns(?::\w{1,40})?="[^"\s]{1,200}"(?=[^<>]{0,2000}>)/g, ({ length }) =>
    ' '.repeat(length),
  );
}

function blanked(text: string, spans: Place[]): string {
  let result = '';
  for (const { at, length } of spans) result += text.slice(result.length, at) + ' '.repeat(length);
  return result + text.slice(result.length);
}
