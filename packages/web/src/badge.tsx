import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { toneOf } from './parts/status.tsx';

const COLOURS = { good: '#1a6b3c', warn: '#8a5700', bad: '#b3261e', none: '#59636e' };
const LABEL_WIDTH = 52;

interface BadgeOptions {
  cacheControl: string;
  status?: ContentfulStatusCode;
  /** A PASS that left something unchecked. */
  isPartial?: boolean;
}

/** `word` is a decision or one of our own phrases. A badge never shows a publisher's text. */
export function answerBadge(
  c: Context,
  word: string,
  { cacheControl, status = 200, isPartial }: BadgeOptions,
) {
  const textWidth = Math.round(word.length * (word === word.toUpperCase() ? 8 : 6));
  const width = LABEL_WIDTH + textWidth + 16;
  const svg = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height="20"
      role="img"
      aria-label={`Census: ${word}`}
    >
      <rect width={width} height="20" rx="3" fill={COLOURS[isPartial ? 'none' : toneOf(word)]} />
      <path d={`M3 0h${LABEL_WIDTH - 3}v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3`} fill="#2b3138" />
      <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
        <text x="7" y="14" textLength={LABEL_WIDTH - 14}>
          census
        </text>
        <text x={LABEL_WIDTH + 8} y="14" textLength={textWidth} lengthAdjust="spacingAndGlyphs">
          {word}
        </text>
      </g>
    </svg>
  );
  return c.body(svg.toString(), status, {
    'content-type': 'image/svg+xml; charset=utf-8',
    'content-security-policy': "default-src 'none'",
    'cache-control': cacheControl,
  });
}
