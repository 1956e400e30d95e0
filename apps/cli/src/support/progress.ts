import { printable } from '@census/core';

export interface Progress {
  /** With `fraction` (0 to 1) a bar is drawn before the text. */
  update(text: string, fraction?: number): void;
  done(): void;
}

const BAR_WIDTH = 20;
const REDRAW_MS = 80;
const LOG_LINE_MS = 5000;

function bar(fraction: number): string {
  const filled = Math.round(Math.min(Math.max(fraction, 0), 1) * BAR_WIDTH);
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] `;
}

/** One line on stderr: redrawn in place on a terminal, and repeated every few seconds in a log. */
export function createProgress(stream: NodeJS.WriteStream = process.stderr): Progress {
  const live = stream.isTTY && process.env.TERM !== 'dumb';
  let shownAt = live ? 0 : Date.now();
  return {
    update(text, fraction) {
      if (Date.now() - shownAt < (live ? REDRAW_MS : LOG_LINE_MS)) return;
      shownAt = Date.now();
      const line = (fraction === undefined ? '' : bar(fraction)) + printable(text);
      stream.write(live ? `\r\u001b[2K${line.slice(0, (stream.columns || 80) - 1)}` : `${line}\n`);
    },
    done() {
      if (live && shownAt > 0) stream.write('\r\u001b[2K');
    },
  };
}
