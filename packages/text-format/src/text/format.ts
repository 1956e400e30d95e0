import { AUDIT_SPEC } from '@census/core';
import { type AuditText, type AuditTextEntry, COUNTS, DIVIDER, FLAGS } from './audit-text.ts';
import { encodeValue } from './escape.ts';

const FOOTER = 'scope=public_evidence_policy not_a_malware_scan=true pass_is_not_a_sandbox=true';

function formatEntry(entry: AuditTextEntry): string {
  const { server_name: name, decision, valid_until_epoch: epoch } = entry;
  let line = `alias=${encodeValue(entry.alias)} decision=${decision}`;
  if (name !== null) line += ` name=${encodeValue(name)}`;
  if (epoch !== undefined && (name !== null || decision !== 'UNKNOWN')) line += ` valid_until_epoch=${epoch}`;
  line += ` reasons=${entry.reasons.map(({ code }) => encodeValue(code, { inList: true })).join(',')}`;
  for (const flag of FLAGS) if (entry[flag]) line += ` ${flag}=true`;
  return line;
}

/**
 * The CENSUS-AUDIT/1 text form of a report. It ends with a line break.
 *
 * @example
 * process.stdout.write(formatAuditText(await census.audit(config)));
 */
export function formatAuditText(report: AuditText): string {
  return [
    AUDIT_SPEC,
    `policy=${encodeValue(report.policy.id)}`,
    `as_of=${encodeValue(report.as_of)}`,
    `valid_until=${encodeValue(report.valid_until)}`,
    `valid_until_epoch=${report.valid_until_epoch}`,
    `config_digest=${encodeValue(report.config_digest)}`,
    COUNTS.map((count) => `${count}=${report.summary[count]}`).join(' '),
    `exit_code=${report.exit_code}`,
    DIVIDER,
    ...report.entries.map(formatEntry),
    DIVIDER,
    `${FOOTER}\n`,
  ].join('\n');
}
