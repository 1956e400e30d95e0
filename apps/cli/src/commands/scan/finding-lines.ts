import { printable } from '@census/core';
import type { Finding, Tier } from '@census/core/scan';
import type { Style } from '../../support/style.ts';

/** An audit shows no frame: any text near a finding may be a secret. */
export type ShownFinding = Omit<Finding, 'frame'> & Partial<Pick<Finding, 'frame'>>;

const paintOf = (style: Style, tier: Tier) =>
  ({ block: style.red, justify: style.yellow, notify: style.cyan })[tier];

/** `path:line:column`, or less for a finding about a whole file or package. */
export function placeOf({ path, line, column, frame }: ShownFinding): string {
  return printable(frame?.text === '' ? path : `${path}:${line}:${column}`);
}

/** A finding with its code frame. */
export function findingLines(style: Style, finding: ShownFinding): string[] {
  const { tier, ruleId, message, line, frame } = finding;
  const paint = paintOf(style, tier);
  const head = [
    `  ${paint(tier.padEnd(7))}  ${style.bold(printable(ruleId))}  ${placeOf(finding)}`.trimEnd(),
    `    ${printable(message)}`,
  ];
  if (!frame?.text) return head;
  const number = String(line);
  return [
    ...head,
    `    ${style.dim(`${number} |`)} ${printable(frame.text)}`,
    `    ${style.dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(frame.start)}${paint('^'.repeat(Math.max(1, frame.length)))}`,
  ];
}
