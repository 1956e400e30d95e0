import {
  type Examined,
  type FindingsReport,
  type FormatOptions,
  type Level,
  type LocatedFinding,
  type Place,
  type Problem,
  worstFirst,
} from './findings.ts';
import { markdownCode, markdownText } from './markdown-escape.ts';
import { projectPath } from './paths.ts';

// Three such sections stay under the 1 MiB that GitHub shows of a job summary, in any script.
const MAX_SECTION_LENGTH = 100_000;

const LEVEL_WORDS: Record<Level, string> = { error: '**Error**', warning: 'Warning', note: 'Note' };

type Root = FormatOptions['root'];

const tableRow = (cells: string[]) => `| ${cells.join(' | ')} |`;
const tableHead = (...titles: string[]) => [tableRow(titles), tableRow(titles.map(() => '---'))];

function section<T>(title: string, head: string[], items: T[], lineOf: (item: T) => string): string[] {
  if (items.length === 0) return [];
  const lines: string[] = [];
  let length = 0;
  for (const item of items) {
    const line = lineOf(item);
    length += line.length;
    if (length > MAX_SECTION_LENGTH) break;
    lines.push(line);
  }
  const left = items.length - lines.length;
  const rest = left > 0 ? [`${left} more are left out here. The JSON output has them all.`] : [];
  return [`### ${title}`, [...head, ...lines].join('\n'), ...rest];
}

function placeOf({ path, line, column }: Partial<Place>, root: Root): string {
  if (path === undefined) return '';
  return markdownCode([projectPath(path, root), line, line && column].filter(Boolean).join(':'));
}

function problemLine(problem: Problem, root: Root): string {
  const place = placeOf(problem, root);
  return `- ${LEVEL_WORDS[problem.level]}: ${place && `${place} `}${markdownText(problem.message)}`;
}

function findingRow(finding: LocatedFinding, root: Root): string {
  const { level, subject = '', rule, message, advice = '', waived } = finding;
  return tableRow([
    waived === undefined ? LEVEL_WORDS[level] : 'Waived',
    markdownCode(subject),
    `${markdownText(message)} ${markdownCode(rule)}`,
    markdownText(waived ?? advice),
    placeOf(finding, root),
  ]);
}

function examinedRow({ outcome, name, detail = '', path }: Examined, root: Root): string {
  return tableRow([markdownText(outcome), markdownCode(name), markdownText(detail), placeOf({ path }, root)]);
}

/**
 * GitHub-flavoured Markdown, for a job summary or a comment. It ends with a line break.
 *
 * @example formatMarkdown(auditFindings(report))
 */
export function formatMarkdown(
  report: FindingsReport,
  { root, toolName = 'Census' }: FormatOptions = {},
): string {
  const findingsHead = tableHead('Level', 'Subject', 'Finding', 'What to do', 'Where');
  const examinedHead = tableHead('Result', 'Name', 'Detail', 'Where');
  const blocks = [
    `## ${markdownText(`${toolName} ${report.command}`)}`,
    markdownText(report.headline),
    ...section('Notices', [], report.problems, (problem) => problemLine(problem, root)),
    ...section('Findings', findingsHead, worstFirst(report.findings), (finding) => findingRow(finding, root)),
    ...section('Examined', examinedHead, report.examined, (item) => examinedRow(item, root)),
    ...(report.footnote ? [markdownText(report.footnote)] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
