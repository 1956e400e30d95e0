import { printable } from '@census/core';
import {
  type FindingsReport,
  type FormatOptions,
  type Level,
  type Place,
  sentenceOf,
  worstFirst,
} from './findings.ts';
import { projectPath } from './paths.ts';

const COMMANDS: Record<Level, string> = { error: 'error', warning: 'warning', note: 'notice' };

const escapeData = (text: string) => printable(text).replaceAll('%', '%25');
const escapeProperty = (text: string) => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function annotation(
  at: Partial<Place> & { level: Level },
  title: string,
  text: string,
  root?: string,
): string {
  const file = at.path && projectPath(at.path, root);
  const properties = Object.entries({ title, file, line: at.line, col: at.column }).flatMap(([key, value]) =>
    value ? `${key}=${escapeProperty(String(value))}` : [],
  );
  return `::${COMMANDS[at.level]} ${properties.join(',')}::${escapeData(text)}\n`;
}

/**
 * GitHub Actions workflow commands, one a line. Worst first, since GitHub shows only the first few.
 *
 * @example
 * process.stdout.write(formatAnnotations(auditFindings(run), { root: process.cwd() }));
 */
export function formatAnnotations(report: FindingsReport, { root }: FormatOptions = {}): string {
  const title = `Census ${report.command}`;
  const open = worstFirst(report.findings).filter(({ waived }) => waived === undefined);
  return [
    ...report.problems.map((problem) => annotation(problem, title, problem.message, root)),
    ...open.map((finding) => annotation(finding, `${title}: ${finding.rule}`, sentenceOf(finding), root)),
  ].join('');
}
