import { dirname, join } from 'node:path';
import type { DriftSeverity } from '@census/core/drift';
import type { DifferenceCode } from '@census/lock';
import type { FindingsReport } from '@census/text-format';
import type { CheckReport, ServerReview } from '../lock/index.ts';
import { tally } from './tally.ts';

type Finding = FindingsReport['findings'][number];

const ACCEPT = 'Review the change, then accept it with `census lock <alias>`.';

const RULES: Record<DifferenceCode | 'blocked', string> = {
  not_locked: 'A configured server is not in census.lock.',
  removed: 'A locked server is no longer configured.',
  target_changed: 'A server launches something other than what was locked.',
  launch_changed: "A server's arguments, variables or headers differ from the lock.",
  version_moved: 'Another version would run than the locked one.',
  integrity_changed: 'The registry gives other contents for the locked version.',
  instructions_changed: "A server's instructions to the model differ from the lock.",
  tools_changed: "A server's tools differ from the lock, and are malformed.",
  tools_not_locked: 'A server lists tools, and the lock holds none of it.',
  blocked: 'The audit of a server is BLOCK.',
};

const levelOf = (severity: DriftSeverity) =>
  severity === 'info' ? 'note' : severity === 'review' ? 'warning' : 'error';

function findingsOfServer(server: ServerReview, path: string): Finding[] {
  const at = { subject: server.alias, path, ...server.location };
  const blocked = {
    rule: 'blocked',
    message: `It is BLOCK (${server.reasons.join(', ')}).`,
    advice: 'See `census audit`.',
  };
  return [
    ...(server.status === 'blocked' ? [{ ...at, ...blocked, level: 'error' } as const] : []),
    ...server.differences.map(
      ({ code, message }): Finding => ({ ...at, rule: code, level: 'error', message, advice: ACCEPT }),
    ),
    ...(server.drift?.result.findings ?? []).map(
      ({ category, severity, path: pointer, reason }): Finding => ({
        ...at,
        rule: category,
        level: levelOf(severity),
        message: `${pointer}: ${reason}`,
        advice: ACCEPT,
        identity: pointer,
      }),
    ),
  ];
}

/** A check in the shape that SARIF and Markdown take. */
export function checkFindings({ lock, servers, errors, skipped, launched }: CheckReport): FindingsReport {
  const pathOf = ({ config, location }: ServerReview) => (location ? join(dirname(lock), config) : lock);
  const findings = servers.flatMap((server) => findingsOfServer(server, pathOf(server)));
  const ruleOf = (id: string) => ({
    description: RULES[id as DifferenceCode] ?? `Tool drift: ${id.toLowerCase().replaceAll('_', ' ')}.`,
  });
  const gaps = servers.flatMap((server) =>
    server.not_checked.map(({ message }) => ({
      ...server.location,
      path: pathOf(server),
      message: `${server.alias} was not checked: ${message}.`,
    })),
  );
  const unread = errors.map(({ path, error }) => ({ ...error, path }));
  return {
    command: 'check',
    headline: tally(servers.map(({ status }) => status)),
    examined: servers.map((server) => ({
      name: server.alias,
      outcome: server.status.replace('_', ' ').toUpperCase(),
      detail: [server.launch, server.verdict].filter(Boolean).join(', '),
      path: pathOf(server),
    })),
    findings,
    problems: [
      ...[...gaps, ...unread].map((problem) => ({ ...problem, level: 'error' as const })),
      ...skipped.map(({ alias }) => ({
        level: 'warning' as const,
        message: `${alias} is switched off or outside the project, so it was not checked.`,
      })),
    ],
    rules: Object.fromEntries(findings.map(({ rule }) => [rule, ruleOf(rule)])),
    footnote: launched ? undefined : 'Nothing was started, so no tools were compared.',
  };
}
