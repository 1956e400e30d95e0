import { AUDIT_SPEC } from '@census/core';
import { type AuditText, type AuditTextEntry, DIVIDER, FLAGS } from './audit-text.ts';
import { Fields, invalidText } from './fields.ts';

function readEntry(fields: Fields): AuditTextEntry {
  const entry: AuditTextEntry = {
    alias: fields.text('alias'),
    decision: fields.oneOf('decision', ['PASS', 'REVIEW', 'BLOCK', 'UNKNOWN']),
    server_name: fields.has('name') ? fields.text('name') : null,
    ...(fields.has('valid_until_epoch') && { valid_until_epoch: fields.number('valid_until_epoch') }),
    reasons: fields.list('reasons').map((code) => ({ code })),
  };
  for (const flag of FLAGS) {
    if (fields.has(flag) && fields.oneOf(flag, ['true', 'false']) === 'true') entry[flag] = true;
  }
  return entry;
}

function readHead(fields: Fields): Omit<AuditText, 'entries'> {
  return {
    policy: { id: fields.text('policy') },
    as_of: fields.text('as_of'),
    valid_until: fields.text('valid_until'),
    valid_until_epoch: fields.number('valid_until_epoch'),
    config_digest: fields.text('config_digest'),
    summary: {
      entries: fields.number('entries'),
      pass: fields.number('pass'),
      review: fields.number('review'),
      block: fields.number('block'),
      unknown: fields.number('unknown'),
    },
    exit_code: fields.number('exit_code'),
  };
}

/**
 * Reads the text form of one report. Throws `invalid_audit_text`, with a position, also if it was cut short.
 *
 * @example
 * const { entries } = parseAuditText(report.text);
 */
export function parseAuditText(text: string): AuditText {
  const lines = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r?\n/);
  if (lines[0] !== AUDIT_SPEC) throw invalidText(`expected ${AUDIT_SPEC}`, 1);
  const open = lines.indexOf(DIVIDER);
  const close = lines.indexOf(DIVIDER, open + 1);
  if (close < 0 || !lines[close + 1]?.startsWith('scope=')) {
    throw invalidText('the text ends before its scope line', lines.length);
  }
  if (lines.length > close + 2) throw invalidText('text follows the end of the report', close + 3);
  const head = readHead(new Fields(lines.slice(1, open), 2));
  const entries = lines
    .slice(open + 1, close)
    .map((line, index) => readEntry(new Fields([line], open + 2 + index)));
  // A summary may leave out disabled entries, but never counts more than are listed.
  if (entries.length < head.summary.entries) {
    throw invalidText(`expected ${head.summary.entries} entries, found ${entries.length}`, close + 1);
  }
  return { ...head, entries };
}
