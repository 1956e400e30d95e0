export interface TextBlock {
  kind: 'heading' | 'paragraph' | 'item' | 'row';
  start: number;
  end: number;
  /** A heading's level, or an item's indentation. */
  level: number;
  quoted: boolean;
}

export interface Fence {
  kind: 'fence';
  start: number;
  end: number;
  label: string;
}

export type Block = TextBlock | Fence;

const MAX_RUN = 200;

/** What a page shows apart from its running text. */
export const isShown = (block: Block) =>
  block.kind === 'fence' ||
  block.kind === 'item' ||
  block.kind === 'row' ||
  block.quoted ||
  (block.level >= 4 && block.kind === 'paragraph');

/** The blocks of one list, table or quotation, from this one on in one direction. */
export function runFrom(blocks: Block[], from: number, step: 1 | -1): Block[] {
  const run: Block[] = [];
  for (let block = blocks[from]; block && run.length < MAX_RUN; block = blocks[from + step * run.length]) {
    if (block.kind !== blocks[from]?.kind || !isShown(block)) break;
    run.push(block);
  }
  return run;
}

const LINE_START =
  /([ \t>]*)(?:(`{3,}|~{3,})|(#{1,6})[ \t]|([-*+•☐]|\d{1,9}[.)]|\(?[a-h]\)|[A-H][.)])[ \t]|(\|))?/y;

/** Splits Markdown into blocks in one pass over its lines. Inline syntax is left as it is. */
export function blocksOf(text: string, from: number): Block[] {
  const blocks: Block[] = [];
  let open: TextBlock | undefined;
  let fence: { block: Fence; marker: string } | undefined;
  for (let start = from, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end === -1) end = text.length;
    if (end === start) {
      open = undefined;
      continue;
    }
    LINE_START.lastIndex = start;
    const {
      0: prefix = '',
      1: indent = '',
      2: marker,
      3: hashes,
      4: bullet,
      5: bar,
    } = LINE_START.exec(text) ?? [];
    const content = start + prefix.length;
    if (fence) {
      if (!marker?.startsWith(fence.marker) || text.slice(content, end).trim() !== '') continue;
      fence.block.end = start;
      fence = undefined;
    } else if (marker && !text.slice(content, end).includes('`')) {
      const label = /[\w-]+/.exec(text.slice(content, end))?.[0] ?? '';
      fence = {
        marker,
        block: { kind: 'fence', start: Math.min(end + 1, text.length), end: text.length, label },
      };
      blocks.push(fence.block);
      // No line before the next marker can close it.
      const next = text.indexOf(marker, end);
      end = next === -1 ? text.length : Math.max(end, text.lastIndexOf('\n', next));
      open = undefined;
    } else if (content >= end) open = undefined;
    else if (open && !hashes && !bullet && !bar) open.end = end;
    else {
      const kind = hashes ? 'heading' : bullet ? 'item' : bar ? 'row' : 'paragraph';
      const block: TextBlock = {
        kind,
        start: marker ? start : content,
        end,
        level: hashes?.length ?? indent.length,
        quoted: indent.includes('>'),
      };
      blocks.push(block);
      open = hashes || bar ? undefined : block;
    }
  }
  return blocks;
}
