import type { Context, Place } from '../reading/types.ts';

export interface HiddenSpan extends Place {
  how: NonNullable<Context['hidden']>;
}

const MARKUP = /<!--|<([a-z][a-z0-9]{0,9})\s([^<>]{1,300})>/;
const LINK_COMMENT = /^ {0,3}\[[^[\]\n]{1,40}\]: {0,3}(?:#|<>) {1,3}["'(]/;
/** Text pushed out of sight. */
const PADDING = ' '.repeat(200);
const UNSEEN =
  /(?:^|\s)hidden(?:\s|=|$)|display: ?none|visibility: ?hidden|(?:opacity|font-size|(?<!line-|min-)height): ?0(?![.\d])|font-size: ?(?:0\.\d|1)p[xt]|(?<![\w&?-])color[:=] ?"?(?:white|transparent|#fff(?:fff)?\b)|(?:left|top): ?-\d{4}/i;

/** These slow the search, so each joins it only for a text that has its mark. */
const RARE_OPENINGS = [
  [']:', LINK_COMMENT.source],
  [PADDING, `${PADDING}(?=\\S)`],
] as const;
const NO_CONTENT = /^(?:img|input|br|hr|meta|link|source|path|rect)$/i;

/** The stretches of a text that are not shown when it is rendered. */
export function hiddenSpans(text: string, isCode: (offset: number) => boolean = () => false): HiddenSpan[] {
  const spans: HiddenSpan[] = [];
  const rare = RARE_OPENINGS.filter(([mark]) => text.includes(mark)).map(([, source]) => source);
  if (rare.length === 0 && !text.includes('<')) return spans;
  const opening = new RegExp([MARKUP.source, ...rare].join('|'), 'gim');
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const [whole, tag, attributes = ''] = match;
    if (
      (tag && (NO_CONTENT.test(tag) || !UNSEEN.test(attributes))) ||
      isCode(match.index) ||
      text[match.index - 1] === '`'
    )
      continue;
    const at = match.index + whole.length;
    const close = text.indexOf(whole === '<!--' ? '-->' : tag ? `</${tag}` : '\n', at);
    const end = close === -1 ? text.length : close;
    spans.push({ at, length: end - at, how: tag || whole.trim() === '' ? 'markup' : 'comment' });
    opening.lastIndex = end;
  }
  return spans;
}
