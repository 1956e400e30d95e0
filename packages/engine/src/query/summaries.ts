import {
  type Advisory,
  type AffectedRange,
  type Change,
  count,
  type EventValues,
  type Fact,
  type PackageInfo,
} from '@census/core';

const shortDigest = (digest: string) => digest.replace(/^sha256:/, '').slice(0, 12);

function rangeWords({ introduced, fixed, lastAffected }: AffectedRange): string {
  const from = introduced && introduced !== '0' ? `>=${introduced}` : '';
  const to = fixed ? `<${fixed}` : lastAffected ? `<=${lastAffected}` : '';
  return `${from} ${to}`.trim() || 'all versions';
}

function advisoryWords(advisory: Advisory | EventValues['advisory']): string {
  const { id, severity, summary, ranges, versions, withdrawn } = advisory;
  const affected = ranges.length > 0 ? ranges.map(rangeWords) : versions;
  const scope = affected.slice(0, 4).join(', ') + (affected.length > 4 ? ', …' : '');
  const marks = withdrawn ? ['withdrawn'] : [severity, scope].filter(Boolean);
  return `${id} (${marks.join('; ')})${summary && `: ${summary}`}`;
}

function packageWords({ status, tags, versions, deprecated }: PackageInfo): string {
  if (status === 'not_published') return 'not published';
  if (status === 'withheld') return 'withheld by its registry';
  const latest = tags.latest ? `, latest ${tags.latest}` : '';
  return `${count(Object.keys(versions).length, 'version')}${latest}${deprecated ? `; deprecated: ${deprecated}` : ''}`;
}

export function factSummary(fact: Fact): string {
  switch (fact.kind) {
    case 'package':
      return packageWords(fact.value);
    case 'advisory':
      return advisoryWords(fact.value);
    case 'advisory_check':
      return `advisory check of ${fact.key || 'every version'}: ${fact.value.ids.join(', ') || 'none found'}`;
    case 'tree': {
      const [root] = fact.value.packages;
      return `${root?.version} installs ${count(fact.value.packages.length, 'package')}${fact.value.gaps.length > 0 ? ' or more' : ''}`;
    }
    case 'scan':
      return `scan of ${fact.key}: ${fact.value.verdict}`;
    case 'liveness':
      return `${fact.value.state} (${fact.value.detail})`;
    case 'tools':
      return `${count(fact.value.count, 'tool')}, catalog ${shortDigest(fact.value.digest)}`;
    case 'repository':
      return `repository ${fact.value.state}`;
  }
}

function urlWords(from: string[], to: string[]): string {
  const added = to.filter((url) => !from.includes(url)).map((url) => `added ${url}`);
  const removed = from.filter((url) => !to.includes(url)).map((url) => `removed ${url}`);
  return [...added, ...removed].join(', ');
}

export function changeSummary(change: Change): string {
  switch (change.kind) {
    case 'status':
    case 'liveness': {
      const words = change.from ? `${change.from} → ${change.to}` : `first seen as ${change.to}`;
      return words.replaceAll('_', ' ');
    }
    case 'url':
      return urlWords(change.from ?? [], change.to);
    case 'advisory':
      return `${change.from ? 'changed' : 'first seen'}: ${advisoryWords(change.to)}`;
    case 'tools': {
      const words = (tools: EventValues['tools']) =>
        `${count(tools.count, 'tool')} (${shortDigest(tools.digest)})`;
      return change.from
        ? `${words(change.from)} → ${words(change.to)}`
        : `first seen with ${words(change.to)}`;
    }
  }
}
