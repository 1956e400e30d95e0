import { count, printable, shellQuote } from '@census/core';
import { tally } from '@census/engine/findings';
import type { CheckReport, LockOutcome, LockReport, ServerReview, SkillReview } from '@census/engine/lock';
import type { CheckOptions } from '@census/engine/project';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';
import { editLines } from '../drift/edits.ts';
import { driftHeadline, driftLines } from '../drift/render.ts';
import { fileLines, skillDetails, skillHeading } from './render-files.ts';

const LABEL_WIDTH = 12;
const INDENT = ' '.repeat(LABEL_WIDTH + 1);

export function detailLines({ style }: Context, server: ServerReview, brief = false): string[] {
  const { decision, reasons, differences, not_checked, notes, drift, instructions, warnings = [] } = server;
  const doubtful = decision === 'BLOCK' || decision === 'REVIEW';
  return [
    ...(doubtful ? [`Audit: ${paintVerdict(style, decision)} (${printable(reasons.join(', '))})`] : []),
    ...differences.map(({ message }) => printable(message)),
    ...fileLines(style, server.files ?? []),
    ...(server.prompts ?? []).flatMap(({ name, before, after }) =>
      editLines(style, { path: `/prompts/${name}`, before: before ?? '', after }),
    ),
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
    ...notes.map((note) => style.dim(printable(note))),
    ...(drift && server.verdict !== 'UNCHANGED'
      ? [
          ...driftHeadline(style, drift, 'Read the changes before you accept them.'),
          ...driftLines(style, drift, brief),
        ]
      : []),
  ];
}

const EFFECTS = {
  destroys: 'May destroy',
  writes: 'May write',
  reads: 'Read-only',
  unstated: 'Effects not stated',
};

/** What a new or changed record approves. */
function approvalLines(
  { style }: Context,
  { action, alias, approved_tools: tools = [], hidden_arguments: hidden = [], packages }: LockOutcome,
): string[] {
  if (action !== 'added' && action !== 'updated') return [];
  const row = (label: string, names: string[]) =>
    names.length > 0 ? [printable(`${label}: ${names.join(', ')}`)] : [];
  const named = (test: (tool: (typeof tools)[number]) => boolean) =>
    tools.filter(test).map(({ name }) => name);
  const [risky] = named(({ effect, withheld }) => effect === 'destroys' && !withheld);
  return [
    ...Object.entries(EFFECTS).flatMap(([kind, label]) =>
      row(
        label,
        named(({ effect, withheld }) => effect === kind && !withheld),
      ).map((line) =>
        kind === 'destroys' ? style.red(line) : kind === 'writes' ? style.yellow(line) : line,
      ),
    ),
    ...row(
      'Withheld',
      named(({ withheld }) => withheld),
    ),
    ...(risky && action === 'added'
      ? [
          style.dim(
            printable(
              `To leave one out: \`census lock ${shellQuote(alias)} --withhold ${shellQuote(risky)}\``,
            ),
          ),
        ]
      : []),
    ...row('Install scripts', packages?.scripts ?? []),
    ...row('Not held by the lock, since they may be secrets', hidden),
  ];
}

function serverLines(context: Context, server: ServerReview, label: string, more: string[] = []): string[] {
  const { style } = context;
  const { alias, config, version, tools } = server;
  const launch = server.launch.replace(/\$\{(?:path|hidden|variable):\w+\}/g, '…');
  const what = [
    launch,
    version && !launch.endsWith(` at ${version}`) && `version ${version}`,
    server.packages && count(server.packages.count, 'package'),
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
    ...[...more, ...detailLines(context, server)].map((line) => (INDENT + line).trimEnd()),
  ];
}

const labelOf = (word: string) => (word === 'left_out' ? 'NOT LOCKED' : word.replace('_', ' ').toUpperCase());

/** A project may have hundreds of skills, so one that is unchanged is only counted. */
function skillLines({ style }: Context, skill: SkillReview, word: string, fails: boolean): string[] {
  if (word === 'unchanged' && skill.not_checked.length === 0) return [];
  const paint = fails ? style.red : skill.not_checked.length > 0 ? style.yellow : style.green;
  return [
    `${paint(labelOf(word).padEnd(LABEL_WIDTH))} ${skillHeading(style, skill)}`,
    ...skillDetails(style, skill).map((line) => (INDENT + line).trimEnd()),
  ];
}

/** Commands, agents, plugins and hooks are counted as skills. */
function totalOf(servers: string[], skills: string[] | undefined): string {
  const ofServers = tally(servers.map((word) => word.replace('left_out', 'not locked')));
  if (!skills || (skills.length === 0 && servers.length > 0)) return `${ofServers}.`;
  return `${servers.length > 0 ? `${ofServers}. ` : ''}${tally(skills, 'skill')}.`;
}

/** The command names the same lock and configs as the check did. */
function acceptHint(names: string[], { user, lock, config = [] }: CheckOptions): string | false {
  const [first, ...others] = [...new Set(names)];
  if (first === undefined) return false;
  const words = [
    ...(user ? ['--user'] : []),
    ...(lock ? ['--lock', lock] : []),
    ...config.flatMap((path) => ['--config', path]),
  ];
  const all = ['census lock', ...words.map((word) => shellQuote(word))].join(' ');
  const command = `\`${all} ${first.startsWith('-') ? '-- ' : ''}${shellQuote(first)}\``;
  return others.length > 0
    ? `Accept one change with ${command}, or all with \`${all}\`.`
    : `Accept the change with ${command}.`;
}

function closingLines(
  { servers, errors }: CheckReport | LockReport,
  hasLines: boolean,
  total: string,
): string[] {
  const unasked = servers.some(({ not_checked }) => not_checked.some(({ code }) => code === 'no_consent'));
  return [
    ...errors.map(({ path, error }) => errorLine(path, error)),
    ...(hasLines || errors.length > 0 ? [''] : []),
    total,
    ...(unasked ? ['To agree, run this in a terminal, or add --yes.'] : []),
  ];
}

export function renderLock(context: Context, report: LockReport): string {
  const lines = report.servers.flatMap((server) => {
    // That a new server was not in the lock goes without saying.
    const differences = server.differences.filter(({ code }) => code !== 'not_locked' && code !== 'removed');
    return serverLines(
      context,
      { ...server, differences },
      labelOf(server.action),
      approvalLines(context, server),
    );
  });
  const { skills } = report;
  lines.push(
    ...(skills ?? []).flatMap((skill) =>
      skillLines(context, skill, skill.action, skill.action === 'refused'),
    ),
  );
  const hints = [
    report.servers.some(
      ({ action, tools, not_checked }) => action !== 'removed' && tools === null && not_checked.length === 0,
    ) && 'Nothing was started, so no tools were recorded.',
    report.servers.some(({ not_checked }) => not_checked.some(({ code }) => code === 'tools_not_listed')) &&
      '`census lock --no-launch <alias>` records a server that cannot be started here.',
    skills?.some(({ action }) => action === 'refused') &&
      'To approve a skill despite a block-tier finding, name it and add --accept-findings.',
  ];
  const state = report.written
    ? `Wrote ${report.lock}; review and commit it.`
    : `${report.lock} was not written.`;
  const total = `${totalOf(
    report.servers.map(({ action }) => action),
    skills?.map(({ action }) => action),
  )} ${report.exit_code === 0 && !report.written ? `${report.lock} is up to date.` : state}`;
  return [
    ...lines,
    ...closingLines(report, lines.length > 0, printable(total)),
    ...hints.filter(Boolean),
  ].join('\n');
}

export function renderCheck(context: Context, report: CheckReport, flags: CheckOptions): string {
  const { servers, skills, skipped, launched } = report;
  const differs = ({ status }: ServerReview | SkillReview) =>
    ['changed', 'compatible', 'added', 'removed'].includes(status);
  const partly = (skills ?? [])
    .filter(({ kind, status, notes }) => kind !== 'hooks' && status === 'unchanged' && notes.length > 0)
    .map(({ name }) => name);
  const has = (status: ServerReview['status']) => servers.some((server) => server.status === status);
  const hints = [
    !launched && servers.length > 0 && 'Nothing was started, so no tools were compared.',
    partly.length > 0 && `Not locked in ${partly.join(', ')}: .env files or installed packages.`,
    skipped.length > 0 &&
      `Switched off or outside the project, so not checked: ${skipped.map(({ alias }) => alias).join(', ')}.`,
    servers.some(({ differences }) => differences.some(({ code }) => code === 'install_changed')) &&
      '`census install` mends an install.',
    has('compatible') && '`census guard` withholds even a compatibly changed tool until it is accepted.',
    acceptHint(
      [
        ...servers
          .filter(
            (server) =>
              differs(server) &&
              (server.differences.length === 0 ||
                server.differences.some(({ code }) => code !== 'install_changed')),
          )
          .map(({ alias }) => alias),
        ...(skills ?? []).filter(differs).map(({ name }) => name),
      ],
      flags,
    ),
  ];
  const lines = [
    ...servers.flatMap((server) => serverLines(context, server, labelOf(server.status))),
    ...(skills ?? []).flatMap((skill) => skillLines(context, skill, skill.status, differs(skill))),
  ];
  return [
    ...lines,
    ...closingLines(
      report,
      lines.length > 0,
      totalOf(
        servers.map(({ status }) => status),
        skills?.map(({ status }) => status),
      ),
    ),
    ...hints.flatMap((hint) => (hint ? printable(hint) : [])),
  ].join('\n');
}
