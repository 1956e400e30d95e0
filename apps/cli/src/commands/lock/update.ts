import { type ExitCode, printable, printableJson } from '@census/core';
import { previewRows, tally, updateMarkdown, versionWords } from '@census/engine/findings';
import type { ServerUpdate, UpdateOptions, UpdateReport } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';
import { ask, canAsk } from './consent.ts';
import { detailLines } from './render.ts';

const COLOURS = {
  up_to_date: 'green',
  updated: 'green',
  available: 'yellow',
  skipped: 'yellow',
  refused: 'red',
  failed: 'red',
} as const;

const indented = (lines: string[]) => lines.filter(Boolean).map((line) => `  ${line}`);

function heading({ style }: Context, update: ServerUpdate): string {
  return `${style.bold(printable(update.alias))} ${style.dim(printable(`(${update.config})`))} ${printable(versionWords(update))}`;
}

function previewLines({ style, now }: Context, { preview }: ServerUpdate): string[] {
  return indented(
    (preview ? previewRows(preview, now()) : []).map(
      ([label, text]) => `${style.dim(label.padEnd(16))}${printable(text)}`,
    ),
  );
}

/** The audit and the packages are in the preview. */
function reviewLines(context: Context, { review }: ServerUpdate): string[] {
  if (!review) return [];
  const lines = detailLines(context, { ...review, decision: null, notes: [] }, true);
  return indented(
    lines.length > 0
      ? lines
      : [review.tools === null ? 'Its tools were not compared.' : 'Its tools have not changed.'],
  );
}

function render(
  context: Context,
  { servers, errors, dry_run }: UpdateReport,
  shown: Set<object | undefined>,
): string {
  const { style } = context;
  const lines = servers.flatMap((update) => {
    const { status, preview, review, notes } = update;
    const paint = style[COLOURS[status]];
    return [
      `${paint(status.replaceAll('_', ' ').toUpperCase())} ${heading(context, update)}`,
      ...(shown.has(preview) ? [] : previewLines(context, update)),
      ...(shown.has(review) ? [] : reviewLines(context, update)),
      ...indented(notes.map(printable)),
    ];
  });
  const has = (status: ServerUpdate['status']) => servers.some((update) => update.status === status);
  const hints = [
    has('updated') && 'Review and commit the config and census.lock.',
    has('available') &&
      (dry_run ? 'Nothing was run or changed.' : 'To agree, run this in a terminal, or add --yes.'),
  ];
  const total = [`${tally(servers.map(({ status }) => status.replaceAll('_', ' ')))}.`, ...hints]
    .filter(Boolean)
    .join(' ');
  return [...lines, ...errors.map(({ path, error }) => errorLine(path, error)), total].join('\n');
}

export async function update(
  context: Context,
  flags: UpdateOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const shown = new Set<object | undefined>();
  const report = await withCensus(context, flags, (census, progress) =>
    census.update({
      ...flags,
      async confirm(one) {
        if (flags.yes || !canAsk()) return flags.yes === true;
        progress.done();
        shown.add(one.review ?? one.preview);
        context.warn(
          (one.review
            ? reviewLines(context, one)
            : [heading(context, one), ...previewLines(context, one)]
          ).join('\n'),
        );
        return ask(one.review ? 'Keep it?' : 'Install it, and start it to list its tools?');
      },
    }),
  );
  if (flags.format === 'json') context.print(printableJson(report));
  else if (flags.format === 'markdown')
    context.print(updateMarkdown(report.servers, context.now()).trimEnd());
  else context.print(render(context, report, shown));
  return report.exit_code;
}
