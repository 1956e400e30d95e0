import { count, printable } from '@census/core';
import type { PreinstallCheck } from '@census/core/scan';
import { isScanned, labelOf, type Outcome, type Scanned, scanHeadline } from '@census/engine/project';
import { RULES } from '@census/scan';
import { paintVerdict, type Style } from '../../support/style.ts';
import { findingLines, placeOf } from './finding-lines.ts';

export interface View {
  style: Style;
  verbose: boolean;
  /** The rules whose remedy was already given. */
  advised: Set<string>;
}

const TIERS = ['block', 'justify', 'notify'];
const MAX_GAPS = 5;
/** These leave a scan complete, but a reader should know of them. */
const ALWAYS_SAID = ['dependencies', 'prose_not_judged'];

function adviceLines({ style, advised }: View, ruleId: string): string[] {
  const remedy = advised.has(ruleId) ? undefined : RULES.find(({ id }) => id === ruleId)?.remedy;
  advised.add(ruleId);
  return remedy ? [`    ${style.dim(remedy)}`] : [];
}

function gapLines(
  { style, verbose }: View,
  { coverage, notes = [], findings, kind, permalinks, complete }: Scanned,
): string[] {
  const gaps = coverage.skipped
    .filter(
      ({ harmless, reason, message }) =>
        (verbose || !harmless || ALWAYS_SAID.includes(reason)) &&
        !findings.some((finding) => finding.message === message),
    )
    .map(({ path, message }) => (path ? `${path}: ${message}` : message));
  if (!complete && !permalinks && coverage.skipped.every(({ harmless }) => harmless))
    gaps.push('It holds no file that can be analysed.');
  const shown = verbose ? gaps : gaps.slice(0, MAX_GAPS);
  const said = new Set([...coverage.skipped, ...findings].map(({ message }) => message));
  const isNew = ({ code, message }: { code: string; message: string }) =>
    !said.has(message) && (permalinks || kind !== 'package' || code !== 'incomplete');
  return [
    ...shown.map((gap) => `  ${style.yellow('unread')}   ${printable(gap)}`),
    ...(shown.length < gaps.length
      ? [`           and ${gaps.length - shown.length} more; --verbose lists them`]
      : []),
    ...notes.filter(isNew).map(({ message }) => `  note     ${printable(message)}`),
  ];
}

/** What needs no decision is folded into a line. */
function checkLines({ style, verbose }: View, checks: PreinstallCheck[]): string[] {
  const paint = { pass: style.green, warn: style.yellow, fail: style.red, 'not-checked': style.dim };
  const line = ({ id, status, message }: PreinstallCheck) =>
    `  ${(paint[status] ?? String)(printable(status).padEnd(7))}  ${printable(`${id}: ${message}`)}`;
  if (verbose) return checks.map(line);
  const folded = (wanted: string, label: string) => {
    const ids = checks.filter(({ status }) => status === wanted).map(({ id }) => printable(id));
    return ids.length > 0 ? [style.dim(`  ${label}: ${ids.join(', ')}`)] : [];
  };
  return [
    ...checks.filter(({ status }) => status === 'warn' || status === 'fail').map(line),
    ...folded('pass', 'Passed'),
    ...folded('not-checked', 'Not checked (--verbose says why)'),
  ];
}

export function scanLines(view: View, scan: Scanned): string[] {
  const { style, verbose } = view;
  const { verdict, findings, accepted = [], checks, launches, permalinks = [], coverage } = scan;
  const files = coverage.read.length > 1 ? style.dim(`  ${count(coverage.read.length, 'file')}`) : '';
  const unpinned = launches.filter(({ status }) => status === 'unpinned');
  return [
    `${paintVerdict(style, printable(verdict))}  ${style.bold(printable(labelOf(scan)))}${files}`,
    ...findings
      .toSorted((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier))
      .flatMap((finding) => [...findingLines(style, finding), ...adviceLines(view, finding.ruleId)]),
    ...(verbose
      ? accepted.map((finding) =>
          style.dim(`  accepted ${finding.ruleId}  ${placeOf(finding)}  ${printable(finding.reason)}`),
        )
      : []),
    ...gapLines(view, scan),
    ...(checks && verdict !== 'NAME-NOT-PUBLISHED' ? checkLines(view, checks) : []),
    ...(unpinned.length > 0 && scan.kind !== 'package'
      ? [
          style.dim(
            `  Not pinned: ${printable(unpinned.map(({ alias }) => alias).join(', '))}. ${pinningAdvice(unpinned)}`,
          ),
        ]
      : []),
    ...permalinks.map((link) => style.dim(`  ${printable(link)}`)),
  ];
}

/** The scan for a person. With `foldClean`, targets with nothing to say are only counted. */
export function prettyScan(
  style: Style,
  outcomes: Outcome[],
  { verbose = false, foldClean }: { verbose?: boolean; foldClean: boolean },
): string {
  const view = { style, verbose, advised: new Set<string>() };
  const blocks = outcomes.flatMap((outcome) => {
    if (!isScanned(outcome))
      return `${paintVerdict(style, 'ERROR')}  ${printable(`${outcome.target}: ${outcome.error.message}`)}`;
    const lines = scanLines(view, outcome);
    return foldClean && !verbose && lines.length === 1 ? [] : lines.join('\n');
  });
  return [...blocks, scanHeadline(outcomes)].join('\n\n');
}

function pinningAdvice(unpinned: { ecosystem: string }[]): string {
  const advice = unpinned.map(({ ecosystem }) => {
    if (ecosystem === 'npm' || ecosystem === 'pypi') return '`census fix --all` pins npm and PyPI packages.';
    return ecosystem === 'oci' ? 'Pin an image by hand, as name@sha256:<digest>.' : 'Pin the others by hand.';
  });
  return [...new Set(advice)].join(' ');
}
