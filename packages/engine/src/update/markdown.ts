import { markdownCode, markdownText } from '@census/text-format';
import { changeWords, toolChanges } from '../drift/changes.ts';
import type { ServerReview } from '../lock/review.ts';
import { previewRows, versionWords } from './describe.ts';
import type { ServerUpdate } from './types.ts';

const STATUS_WORDS: Record<ServerUpdate['status'], string> = {
  up_to_date: 'Up to date',
  available: 'Available',
  updated: 'Updated',
  skipped: 'Skipped',
  refused: 'Refused',
  failed: 'Not done',
};

function toolBlocks({ verdict, drift, differences, warnings = [] }: ServerReview): string[] {
  const weighty = (drift?.result.findings ?? []).filter(
    ({ severity }) => severity === 'security' || severity === 'breaking',
  );
  const items = [
    ...[...differences.map(({ message }) => message), ...warnings].map(markdownText),
    ...(drift?.scan.findings ?? []).map(
      ({ tool, message }) => `**scan** ${markdownCode(tool)}: ${markdownText(message)}`,
    ),
    ...weighty.map(
      ({ severity, tool, reason }) => `**${severity}** ${markdownCode(tool)}: ${markdownText(reason)}`,
    ),
    ...(drift ? toolChanges(drift) : []).map(
      (change) => `${change.tools.map(markdownCode).join(', ')}: ${markdownText(changeWords(change))}`,
    ),
  ];
  return [`Tools: ${markdownText(verdict ?? 'not compared')}`, items.map((item) => `- ${item}`).join('\n')];
}

function serverBlocks(update: ServerUpdate, now: number): string[] {
  const { alias, config, status, notes, preview, review } = update;
  const rows = preview
    ? previewRows(preview, now, true).map(([label, text]) => `| ${label} | ${markdownText(text)} |`)
    : [];
  return [
    `### ${markdownCode(alias)}: ${markdownText(versionWords(update))}`,
    `${STATUS_WORDS[status]}, in ${markdownCode(config)}. ${notes.map(markdownText).join(' ')}`.trim(),
    rows.length > 0 ? ['| | |', '|---|---|', ...rows].join('\n') : '',
    ...(review ? toolBlocks(review) : []),
    preview && !review ? 'Its tools were not compared, since it was not started.' : '',
  ];
}

/** The body of a pull request. */
export function updateMarkdown(servers: ServerUpdate[], now: number): string {
  const moved = servers.filter(({ status }) => status !== 'up_to_date');
  const blocks =
    moved.length > 0 ? moved.flatMap((update) => serverBlocks(update, now)) : ['Every server is up to date.'];
  return `${['## MCP server updates', ...blocks].filter(Boolean).join('\n\n')}\n`;
}
