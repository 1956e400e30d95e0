import { printable, type SourceGap, type SourceName, someOf } from '@census/core';
import type { Style } from '../../../support/style.ts';

const SOURCES: Record<SourceName, { name: string; checks: string }> = {
  npm: { name: 'The npm registry', checks: 'package metadata' },
  pypi: { name: 'PyPI', checks: 'package metadata' },
  osv: { name: 'OSV', checks: 'advisories' },
  probe: { name: 'A hosted server', checks: 'liveness' },
  github: { name: 'GitHub', checks: 'repository state' },
  'mcp-registry': { name: 'The MCP registry', checks: 'listings' },
};

const NAMED_SUBJECTS = 4;

function unchecked(gaps: SourceGap[], source: SourceName): string | null {
  const subjects = gaps.flatMap((gap) => (gap.source === source ? gap.subjects : []));
  const names = [...new Set(subjects)].map((subject) => subject.replace(/^\w+:/, ''));
  if (names.length === 0) return null;
  return `Not checked: ${SOURCES[source].checks} of ${someOf(names, NAMED_SUBJECTS)}.`;
}

/** Each source once, however many files needed it: why it gave no answer, and what that left unchecked. */
export function gapLines(style: Style, gaps: SourceGap[], offline: boolean): string[] {
  const known = gaps.filter(({ source }) => Object.hasOwn(SOURCES, source));
  const distinct = [...new Map(known.map((gap) => [gap.source, gap])).values()];
  const heading = (text: string) => style.yellow(`! ${printable(text)}`);
  const detail = (text: string) => `  ${printable(text)}`;
  if (offline && distinct.length > 0) {
    const details = distinct.flatMap(({ source }) => unchecked(gaps, source) ?? []);
    return [heading('Offline: no source was asked.'), ...details.map(detail)];
  }
  return distinct.flatMap(({ source, state, cause }) => [
    heading(
      state === 'off'
        ? `${source === 'probe' ? 'No URL was probed' : `${SOURCES[source].name} was not asked`}: CENSUS_SOURCES leaves out "${source}".`
        : `${SOURCES[source].name} could not be reached: ${cause}.`,
    ),
    detail(unchecked(gaps, source) ?? "npm's own advisories were checked instead."),
  ]);
}
