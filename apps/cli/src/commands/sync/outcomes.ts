import { count } from '@census/core';
import type { Published } from '@census/engine/scan';
import type { Imported } from '@census/engine/snapshot';
import type { EvidenceSynced, RegistrySynced } from '@census/engine/sync';

/** What one kind of sync did. */
export interface Outcome {
  /** For `--format json`. */
  result: unknown;
  /** For a person. */
  lines: string[];
  failed?: boolean;
}

export function mergeOutcome(result: Imported): Outcome {
  const merged = [
    count(result.rows, 'row'),
    count(result.facts, 'fact'),
    count(result.catalogs, 'tool catalog'),
  ];
  return { result, lines: [`Merged the server's snapshot: ${merged.join(', ')}.`] };
}

export function registryOutcome(result: RegistrySynced): Outcome {
  return { result, lines: registryLines(result) };
}

export function evidenceOutcome(result: EvidenceSynced): Outcome {
  return {
    result,
    lines: evidenceLines(result),
    failed: result.troubles.some(({ kind }) => kind === 'outage'),
  };
}

export function scansOutcome(result: Published): Outcome {
  return { result, lines: scanLines(result), failed: result.failures.length > 0 || result.total === 0 };
}

function registryLines({
  registry,
  mode,
  resumed,
  rows,
  deprecated,
  deleted,
  skipped,
}: RegistrySynced): string[] {
  const what = count(rows, mode === 'full' ? 'server' : 'new or changed server');
  const retired = deprecated + deleted > 0 ? ` (${deprecated} deprecated, ${deleted} deleted)` : '';
  return [
    resumed && 'Went on from where the last sync stopped.',
    `Synced ${what}${retired} from ${registry}.`,
    skipped > 0 && `Skipped ${count(skipped, 'record')} that did not follow the registry's format.`,
  ].filter((line) => line !== false);
}

function evidenceLines({
  packages,
  repositories,
  urls,
  checked,
  catalogs,
  troubles,
}: EvidenceSynced): string[] {
  const tallies = [packages, repositories, urls];
  if (tallies.every(({ total }) => total === 0)) {
    return [
      'The store holds nothing that the sources in use can be asked about. To fill it, run: census sync',
    ];
  }
  const line = ({ refreshed, total }: EvidenceSynced['urls'], noun: [string, string?], more = '') =>
    total === 0 ? [] : [`Refreshed ${refreshed} of ${count(total, ...noun)}${more}.`];
  const someLeft = tallies.some(({ refreshed, total }) => refreshed < total);
  return [
    ...line(packages, ['package'], `; checked ${checked} for advisories`),
    ...line(repositories, ['repository', 'repositories']),
    ...line(urls, ['URL'], `; read ${count(catalogs, 'tool catalog')}`),
    ...troubles.map(describeTrouble),
    ...(someLeft ? ['The next run begins with the rest.'] : []),
  ];
}

function describeTrouble({ source, cause, failures, kind }: EvidenceSynced['troubles'][number]): string {
  if (kind !== 'rate_limit') return `${source} failed ${count(failures, 'time')}: ${cause}.`;
  return `Stopped asking ${source}: ${cause}.${source === 'github' ? ' GITHUB_TOKEN raises the limit.' : ''}`;
}

function scanLines({ total, due, verdicts, failures }: Published): string[] {
  if (total === 0)
    return [
      'The store holds no package that the sources in use can be asked for. To fill it, run: census sync',
    ];
  if (due === 0) return [`Every verdict is fresh (${count(total, 'package')}).`];
  const published = Object.values(verdicts).reduce((sum, amount) => sum + amount, 0);
  const tallies = Object.entries(verdicts).map(([verdict, amount]) => `${amount} ${verdict}`);
  return [
    `Published ${count(published, 'verdict')}${published > 0 ? `: ${tallies.join(', ')}` : ''}.`,
    ...failures.map(({ ref, cause }) => `${ref}: ${cause}`),
    ...(published < due
      ? [`${count(due - published, 'package is', 'packages are')} left for the next run.`]
      : []),
  ];
}
