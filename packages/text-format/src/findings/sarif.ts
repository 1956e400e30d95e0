import { digestOf, printable } from '@census/core';
import {
  type FindingsReport,
  type FormatOptions,
  type Level,
  type LocatedFinding,
  type Place,
  sentenceOf,
  worstFirst,
} from './findings.ts';
import { artifactLocation, projectPath } from './paths.ts';

export interface SarifOptions extends FormatOptions {
  toolVersion?: string | undefined;
  /** Keeps the alerts of this run apart from others'. It outranks the `category` of GitHub's upload step. */
  category?: string | undefined;
}

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';

// GitHub ranks security alerts by this score: high, medium and low.
const SECURITY_SEVERITY: Record<Level, string> = { error: '8.5', warning: '5.5', note: '2.0' };
const CRITICAL = '9.5';

/** Even in SARIF's plain text, `[a](b)` is a link and `{0}` a placeholder. */
function messageOf(text: string) {
  const escaped = printable(text).replace(/\\+[[\]]?|[[\]]/g, (run) =>
    run.endsWith('\\') ? run : run.replace(/./g, '\\$&'),
  );
  return { text: escaped.replace(/[{}]/g, '$&$&') };
}

function locationOf({ path, line, column, endLine, endColumn }: Place, root: string | undefined) {
  const region = {
    startLine: line,
    startColumn: column || undefined,
    endLine: endLine || undefined,
    endColumn: endColumn || undefined,
  };
  return {
    physicalLocation: {
      artifactLocation: artifactLocation(projectPath(path, root)),
      region: line ? region : undefined,
    },
  };
}

/** Positions and wording are left out, so an alert outlives edits around it. Twins are numbered. */
function fingerprinter(command: string, root: string | undefined) {
  const counts = new Map<string, number>();
  return ({ rule, path, subject, identity }: LocatedFinding) => {
    const digest = digestOf([command, rule, projectPath(path, root), subject, identity]).slice(7, 39);
    const count = (counts.get(digest) ?? 0) + 1;
    counts.set(digest, count);
    // GitHub reads only the second.
    return { 'census/v1': `${digest}:${count}`, primaryLocationLineHash: `${digest}:${count}` };
  };
}

function rulesOf({ findings, rules }: FindingsReport) {
  const levels = new Map<string, Level>();
  for (const { rule, level } of worstFirst(findings)) if (!levels.has(rule)) levels.set(rule, level);
  return [...levels].map(([id, level]) => {
    const { description = id, help = description, critical } = (Object.hasOwn(rules, id) && rules[id]) || {};
    return {
      id,
      shortDescription: messageOf(description),
      fullDescription: messageOf(description),
      help: messageOf(help),
      defaultConfiguration: { level },
      properties: {
        tags: ['security', 'mcp'],
        'security-severity': critical && level === 'error' ? CRITICAL : SECURITY_SEVERITY[level],
      },
    };
  });
}

function invocationOf({ problems, findings }: FindingsReport, root: string | undefined) {
  const waivers = findings
    .filter(({ waived }) => waived !== undefined)
    .map((finding) => ({
      ...finding,
      level: 'note',
      message: `${sentenceOf({ ...finding, advice: finding.waived })} (${finding.rule})`,
    }));
  return {
    executionSuccessful: problems.every(({ level }) => level !== 'error'),
    toolExecutionNotifications: [...problems, ...waivers].map(({ level, message, path, ...position }) => ({
      level,
      message: messageOf(message),
      locations: path === undefined ? undefined : [locationOf({ path, ...position }, root)],
    })),
  };
}

/**
 * A SARIF 2.1.0 log of one run, as JSON text that ends with a line break.
 *
 * @example formatSarif(auditFindings(report), { root: process.cwd(), toolName: 'my-linter', toolVersion: '1.0.0' })
 */
export function formatSarif(
  report: FindingsReport,
  { root, toolName = 'Census', toolVersion, category }: SarifOptions = {},
): string {
  // GitHub ignores suppressions, so a waived finding would stay an open alert. It becomes a notification.
  const findings = report.findings.filter(({ waived }) => waived === undefined);
  const rules = rulesOf({ ...report, findings });
  const fingerprint = fingerprinter(report.command, root);
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.level,
    message: messageOf(sentenceOf(finding)),
    locations: [locationOf(finding, root)],
    partialFingerprints: fingerprint(finding),
  }));
  const run = {
    tool: { driver: { name: toolName, version: toolVersion, rules } },
    automationDetails: category === undefined ? undefined : { id: `${category}/` },
    columnKind: 'utf16CodeUnits',
    invocations: [invocationOf(report, root)],
    results,
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
