import { count, printable } from '@census/core';
import { tally } from '@census/engine/findings';
import type { CheckReport, LockReport, ServerReview } from '@census/engine/lock';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';
import { editLines } from '../drift/edits.ts';
import { driftHeadline, driftLines } from '../drift/render.ts';

const LABEL_WIDTH = 12;
const INDENT = ' '.repeat(LABEL_WIDTH + 1);

function detailLines({ style }: Context, server: ServerReview): string[] {
  const { decision, reasons, differences, not_checked, notes, drift, instructions, warnings = [] } = server;
  const doubtful = decision === 'BLOCK' || decision === 'REVIEW';
  return [
    ...(doubtful ? [`Audit: ${paintVerdict(style, decision)} (${printable(reasons.join(', '))})`] : []),
    ...differences.map(({ message }) => printable(message)),
    ...(instructions
      ? editLines(style, {
          path: '/instructions',
          before: instructions.before ?? '',
          after: instructions.after ?? '',
        })
      : []),
    ...warnings.map((warning) => style.red(printable(`Scan: ${warning}`))),
    ...not_checked.flatMap(({ message, output = [] }) => [
      style.yellow(printable(`Not checked: ${message}.`)),
      ...output.map((line) => style.dim(`| ${printable(line.slice(0, 200))}`)),
    ]),
    ...notes.map(style.dim),
    ...(drift && server.verdict !== 'UNCHANGED'
      ? [...driftHeadline(style, drift), ...driftLines(style, drift)]
      : []),
  ];
}

function serverLines(context: Context, server: ServerReview, label: string): string[] {
  const { style } = context;
  const { alias, config, version, tools } = server;
  const launch = server.launch.replace(/\$\{(?:path|hidden|variable):\w+\}/g, '…');
  const what = [
    launch,
    version && !launch.endsWith(` at ${version}`) && `version ${version}`,
    tools !== null && count(tools, 'tool'),
  ];
  const heading = `${style.bold(printable(alias))} ${style.dim(printable(`(${config})`))} ${printable(what.filter(Boolean).join(', '))}`;
  const paint =
    server.status === 'blocked' || label === 'CHANGED'
      ? style.red
      : server.not_checked.length > 0
        ? style.yellow
        : style.green;
  return [
    `${paint(label.padEnd(LABEL_WIDTH))} ${heading}`,
    ...detailLines(context, server).map((line) => (INDENT + line).trimEnd()),
  ];
}

const labelOf = (word: string) => word.replace('_', ' ').toUpperCase();

function closingLines({ servers, errors }: CheckReport | LockReport, total: string): string[] {
  const unasked = servers.some(({ not_checked }) => not_checked.some(({ code }) => code === 'no_consent'));
  return [
    ...errors.map(({ path, error }) => errorLine(path, error)),
    ...(servers.length + errors.length > 0 ? [''] : []),
    total,
    ...(unasked ? ['To agree, run this in a terminal, or add --yes.'] : []),
  ];
}

export function renderLock(context: Context, report: LockReport): string {
  const lines = report.servers.flatMap((server) => {
    // That a new server was not in the lock goes without saying.
    const differences = server.differences.filter(({ code }) => code !== 'not_locked' && code !== 'removed');
    return serverLines(context, { ...server, differences }, labelOf(server.action));
  });
  const state = report.written
    ? `Wrote ${report.lock}; review and commit it.`
    : `${report.lock} was not written.`;
  const total = `${tally(report.servers.map(({ action }) => action))}. ${report.exit_code === 0 && !report.written ? `${report.lock} is up to date.` : state}`;
  return [...lines, ...closingLines(report, printable(total))].join('\n');
}

export function renderCheck(context: Context, report: CheckReport): string {
  const { servers, skipped, launched } = report;
  const has = (status: ServerReview['status']) => servers.some((server) => server.status === status);
  const hints = [
    !launched && 'Nothing was started, so no tools were compared.',
    skipped.length > 0 &&
      `Switched off or outside the project, so not checked: ${skipped.map(({ alias }) => alias).join(', ')}.`,
    has('compatible') && '`census guard` withholds even a compatibly changed tool until it is accepted.',
    (has('changed') || has('compatible')) && 'Accept a change with `census lock <alias>`.',
  ];
  return [
    ...servers.flatMap((server) => serverLines(context, server, labelOf(server.status))),
    ...closingLines(report, `${tally(servers.map(({ status }) => status))}.`),
    ...hints.flatMap((hint) => (hint ? printable(hint) : [])),
  ].join('\n');
}
