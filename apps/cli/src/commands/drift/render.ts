import { count } from '@census/core';
import type { DriftAction, DriftFinding, DriftSeverity, Tool } from '@census/core/drift';
import { type ToolEdit, toolEdits } from '@census/drift';
import type { DriftReview, TextFinding, ToolReview } from '@census/engine/drift';
import { paintVerdict, type Style } from '../../support/style.ts';
import { compact, editLines, placeName } from './edits.ts';
import { visible } from './word-diff.ts';

const MAX_EXAMPLE_LENGTH = 400;

const ADVICE: Record<DriftAction, string> = {
  ACCEPT_CURRENT: 'The current catalog can be accepted.',
  REVIEW_CURRENT: 'Read the changes before you accept them.',
  HOLD_BASELINE: 'Keep the baseline for now.',
  BLOCK_CURRENT: 'Do not use the current catalog.',
};

/** The edits under a tool already show these. */
const SHOWN_BY_EDITS = new Set([
  'MODEL_OR_UI_METADATA_CHANGED',
  'OPAQUE_METADATA_CHANGED',
  'ICON_SURFACE_CHANGED',
  'ANNOTATION_CHANGED',
]);

/** Each changed tool, worst first: its findings, an example of what stops working, and what was edited. Tools that changed alike are listed once. */
export function driftLines(style: Style, { tools, scan, result }: DriftReview, brief = false): string[] {
  const groups = new Map<string, { names: string[]; state: string; body: string[] }>();
  for (const tool of tools) {
    const { state, body } = toolLines(
      style,
      tool,
      scan.findings.filter((finding) => finding.tool === tool.name),
      brief,
    );
    const key = JSON.stringify([state, body]);
    groups.set(key, { state, body, names: [...(groups.get(key)?.names ?? []), visible(tool.name)] });
  }
  const lines = [...groups.values()].flatMap(({ names, state, body }) => [
    `${style.bold(names.join(', '))}  ${state}`,
    ...body.map((line) => `  ${line}`),
    '',
  ]);
  const { total_findings, returned_findings } = result.coverage;
  if (total_findings > returned_findings)
    lines.push(`${count(total_findings - returned_findings, 'more finding')} not shown.`);
  if (!scan.complete) lines.push('Some of the changed text could not be scanned.');
  return lines;
}

export function driftHeadline(
  style: Style,
  { result, scan }: DriftReview,
  usual = ADVICE[result.action],
): string[] {
  const { added, removed, changed, current_tools } = result.summary;
  const counts = Object.entries({ changed, added, removed }).flatMap(([what, n]) =>
    n > 0 ? `${n} ${what}` : [],
  );
  const tools = `${count(current_tools + removed, 'tool')}: ${counts.join(', ') || 'no change'}`;
  const isSuspect = scan.findings.some(({ tier }) => tier !== 'notify');
  const advice = isSuspect
    ? 'The changed text looks harmful: read the lines marked "scan".'
    : result.action === 'ACCEPT_CURRENT'
      ? ADVICE.ACCEPT_CURRENT
      : usual;
  return [`${paintVerdict(style, result.verdict)}  ${tools}. ${advice}`];
}

function toolLines(
  style: Style,
  { before, after, findings }: ToolReview,
  flagged: TextFinding[],
  brief: boolean,
): { state: string; body: string[] } {
  const state = before && after ? 'changed' : after ? 'added' : 'removed';
  const worst = findings[0]?.severity ?? 'info';
  // That a schema is compatible is only worth a line when it is all there is to say.
  // An edit shows where a text is written, which for a shared definition does not tell the parameter.
  const isShown = ({ category, path }: DriftFinding) =>
    SHOWN_BY_EDITS.has(category) && !/\/(?:\$defs|definitions)\//.test(path);
  const spelledOut = findings.filter(
    (finding) => !isShown(finding) && (finding.severity !== 'info' || worst === 'info'),
  );
  const edits = before && after ? toolEdits(before, after) : [];
  // The findings say what a result's new shape means. Its words still reach the model, and are always shown.
  const isShape = (edit: ToolEdit) =>
    brief && edit.path.startsWith('/outputSchema') && !/description|title/.test(JSON.stringify(edit));
  const body = [
    ...flagged.map(({ tier, path, message, ruleId }) => {
      const paint = tier === 'notify' ? style.yellow : style.red;
      return `${paint('scan'.padEnd(8))}  ${placeName(path)}: ${visible(message)} ${style.dim(`[${ruleId}]`)}`;
    }),
    ...spelledOut.flatMap((finding) => findingLines(style, finding)),
    ...edits.filter((edit) => !isShape(edit)).flatMap((edit) => editLines(style, edit)),
    ...(edits.some(isShape) ? [style.dim('output: its shape has changed')] : []),
    ...(!before && after ? newToolLines(style, after) : []),
  ];
  return { state: paint(style, worst, state), body };
}

function findingLines(style: Style, finding: DriftFinding): string[] {
  const { severity, path, parameter, reason, category, tool } = finding;
  const inside = path.replace(/^\/tools\/[^/]*/, '');
  const line = `${paint(style, severity, severity.padEnd(8))}  ${inside && `${placeName(inside, parameter)}: `}${visible(reason)}`;
  if (!('witness' in finding)) return [line];
  const json = JSON.stringify(finding.witness);
  const shown =
    json.length > MAX_EXAMPLE_LENGTH
      ? `${json.slice(0, MAX_EXAMPLE_LENGTH)}… (${count(json.length, 'character')})`
      : json;
  const example =
    category === 'INPUT_CONTRACT_NARROWED'
      ? `This call stops working: ${tool}(${shown})`
      : `It may now return: ${shown}`;
  return [line, `${' '.repeat(10)}${visible(example)}`];
}

/** All of a new tool reaches the model, so all of it is shown. */
function newToolLines(style: Style, { name: _, ...fields }: Tool): string[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    if (value === undefined || value === null) return [];
    return `${style.dim(`${placeName(`/${field}`)}:`)} ${typeof value === 'string' ? visible(value) : compact(value)}`;
  });
}

function paint(style: Style, severity: DriftSeverity, text: string): string {
  return { security: style.red, breaking: style.red, review: style.yellow, info: style.green }[severity](
    text,
  );
}
