import {
  type EventRecord,
  EXIT,
  type ExitCode,
  type HistoryResult,
  printable,
  shellQuote,
} from '@census/core';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { type FormatOptions, oneLine, show } from './shared.ts';

function eventLine({ style }: Context, event: EventRecord, name: string): string {
  const when = event.at.slice(0, 16).replace('T', ' ');
  const verdict = event.drift ? `  ${paintVerdict(style, event.drift.verdict)}` : '';
  const poisoned = event.poisoned
    ? `  ${style.red(`poisoned: ${oneLine(event.poisoned.map(({ tool }) => tool).join(', '))}`)}`
    : '';
  const about = event.subject === name ? '' : `${event.subject.replace(/^url:/, '')}, `;
  const origin = style.dim(printable(`[${about}from ${event.source}]`));
  return `  ${when}  ${event.kind.padEnd(8)}  ${oneLine(event.summary)}${verdict}${poisoned}  ${origin}`;
}

function historyLines(context: Context, { query, name, candidates, events, more }: HistoryResult): string[] {
  if (candidates.length > 0) {
    return [
      `"${printable(query)}" fits several servers. Name one:`,
      ...candidates.map((one) => `  ${printable(one)}`),
    ];
  }
  const shown = printable(name ?? query);
  if (events.length === 0) {
    return [
      name
        ? `No change of ${shown} has been recorded.`
        : `Nothing is known of "${shown}". Try \`census search ${shellQuote(shown)}\`.`,
    ];
  }
  return [
    `${context.style.bold(shown)}, newest first (UTC)`,
    ...events.map((event) => eventLine(context, event, name ?? query)),
    ...(more ? ['There are older changes. Raise --limit to see them.'] : []),
  ];
}

export async function history(
  context: Context,
  text: string,
  options: FormatOptions & { limit: number },
): Promise<ExitCode> {
  const result = await withCensus(context, {}, (census) => census.history(text, options));
  show(context, options, result, () => historyLines(context, result));
  return result.name !== null || result.events.length > 0 ? EXIT.ok : EXIT.notDone;
}
