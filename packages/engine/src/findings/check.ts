import { dirname, join } from 'node:path';
import type { DriftFinding, DriftSeverity } from '@census/core/drift';
import type { DifferenceCode } from '@census/lock';
import type { FindingsReport } from '@census/text-format';
import { changeWords, toolChanges } from '../drift/changes.ts';
import type { DriftReview } from '../drift/review.ts';
import type { CheckReport, ServerReview } from '../lock/index.ts';
import { acceptAdvice, findingsOfSkill, SKILL_RULES, skillFilePath } from './check-skills.ts';
import { tally } from './tally.ts';

type Finding = FindingsReport['findings'][number];

const RULES: Record<DifferenceCode | 'blocked', string> = {
  not_locked: 'A configured server is not in census.lock.',
  removed: 'A locked server is no longer configured.',
  target_changed: 'A server launches something other than what was locked.',
  launch_changed: "A server's arguments, variables or headers differ from the lock.",
  version_moved: 'Another version would run than the locked one.',
  integrity_changed: 'The registry gives other contents for the locked version.',
  packages_refused:
    "The lock lists a package that nothing asked for, or a digest that is not the registry's.",
  install_changed: "A file of Census's own install of a server was changed, added or removed.",
  files_changed: "A local server's code differs from the lock.",
  prompts_changed: "A server's prompts differ from the lock.",
  instructions_changed: "A server's instructions to the model differ from the lock.",
  tools_changed: "A server's tools differ from the lock, and are malformed.",
  tools_not_locked: 'A server lists tools, and the lock holds none of it.',
  blocked: 'The audit of a server is BLOCK.',
};

const levelOf = (severity: DriftSeverity) =>
  severity === 'info' ? 'note' : severity === 'review' ? 'warning' : 'error';

/** Each finding with its old and new value. Those that read alike in several tools become one. */
function driftFindings(drift: DriftReview): Pick<Finding, 'rule' | 'level' | 'message' | 'identity'>[] {
  const changes = toolChanges(drift);
  const groups = new Map<string, { finding: DriftFinding; tools: string[]; words: string }>();
  for (const finding of drift.result.findings) {
    const inside = finding.path.replace(/^\/tools\/[^/]*/, '');
    const change = changes.find(
      ({ path, tools }) => path === inside && path !== '' && tools.includes(finding.tool),
    );
    const words = [finding.reason, change && `${changeWords(change)}.`].filter(Boolean).join(' ');
    const key = JSON.stringify([finding.category, inside, words]);
    const group = groups.get(key) ?? { finding, tools: [], words };
    groups.set(key, group);
    group.tools.push(finding.tool);
  }
  return [...groups.values()].map(({ finding: { category, severity, path }, tools, words }) => ({
    rule: category,
    level: levelOf(severity),
    message: `${tools.length > 1 ? tools.join(', ') : path}: ${words}`,
    identity: path,
  }));
}

function findingsOfServer(server: ServerReview, path: string): Finding[] {
  const at = { subject: server.alias, path, ...server.location };
  const advice = acceptAdvice(server.alias);
  const blocked = {
    rule: 'blocked',
    message: `It is BLOCK (${server.reasons.join(', ')}).`,
    advice: 'See `census audit`.',
  };
  return [
    ...(server.status === 'blocked' ? [{ ...at, ...blocked, level: 'error' } as const] : []),
    ...server.differences.map(
      ({ code, message }): Finding => ({ ...at, rule: code, level: 'error', message, advice }),
    ),
    ...(server.files ?? []).map(
      ({ file, change }): Finding => ({
        ...at,
        rule: 'files_changed',
        level: 'note',
        message: `${file} was ${change}.`,
        identity: file,
      }),
    ),
    ...(server.drift ? driftFindings(server.drift).map((finding) => ({ ...at, ...finding, advice })) : []),
  ];
}

/** A check in the shape that SARIF and Markdown take. */
export function checkFindings(report: CheckReport): FindingsReport {
  const { lock, servers, skills = [], errors, skipped, launched } = report;
  const pathOf = ({ config, location }: ServerReview) => (location ? join(dirname(lock), config) : lock);
  const findings = [
    ...servers.flatMap((server) => findingsOfServer(server, pathOf(server))),
    ...skills.flatMap((skill) => findingsOfSkill(skill, lock)),
  ];
  const scanRules = skills
    .flatMap((skill) => skill.findings)
    .map(({ ruleId }) => [ruleId, `A new scan finding: ${ruleId}.`]);
  const known: Record<string, string> = { ...RULES, ...SKILL_RULES, ...Object.fromEntries(scanRules) };
  const ruleOf = (id: string) => ({
    description: known[id] ?? `Tool drift: ${id.toLowerCase().replaceAll('_', ' ')}.`,
  });
  const gaps = servers.flatMap((server) =>
    server.not_checked.map(({ message }) => ({
      ...server.location,
      path: pathOf(server),
      message: `${server.alias} was not checked: ${message}.`,
    })),
  );
  const skillGaps = skills.flatMap((skill) =>
    skill.not_checked.map(({ message }) => ({
      path: skillFilePath(skill, '', lock),
      message: `${skill.name} was not checked: ${message}.`,
    })),
  );
  const unread = errors.map(({ path, error }) => ({ ...error, path }));
  return {
    command: 'check',
    headline: [
      tally(servers.map(({ status }) => status)),
      ...(report.skills
        ? [
            tally(
              skills.map(({ status }) => status),
              'skill',
            ),
          ]
        : []),
    ].join('; '),
    examined: servers.map((server) => ({
      name: server.alias,
      outcome: server.status.replace('_', ' ').toUpperCase(),
      detail: [server.launch, server.verdict].filter(Boolean).join(', '),
      path: pathOf(server),
    })),
    findings,
    problems: [
      ...[...gaps, ...skillGaps, ...unread].map((problem) => ({ ...problem, level: 'error' as const })),
      ...servers.flatMap(({ alias, notes, not_frozen, packages }) =>
        not_frozen || packages?.enforced === false
          ? { level: 'warning' as const, message: `${alias}: ${notes.join(' ')}` }
          : [],
      ),
      ...skipped.map(({ alias }) => ({
        level: 'warning' as const,
        message: `${alias} is switched off or outside the project, so it was not checked.`,
      })),
    ],
    rules: Object.fromEntries(findings.map(({ rule }) => [rule, ruleOf(rule)])),
    footnote: launched ? undefined : 'Nothing was started, so no tools were compared.',
  };
}
