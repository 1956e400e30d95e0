// Usage: drift <pairs.jsonl.gz>
import { createHash } from 'node:crypto';
import { isCensusError } from '@census/core';
import type { DriftResult, DriftRuleset, Tool } from '@census/core/drift';
import { compareCatalogs, parseStrictJson } from '@census/drift';
import { corpusPath, figure, median } from '../support/figures.ts';
import { gzippedLines } from '../support/gzipped-lines.ts';

const ROUNDS = 15;

type Pair = { baseline: Tool[]; current: Tool[] };

/** From the text to the verdict, as the server does it. */
function compare(text: string, ruleset: DriftRuleset = 'census-1'): DriftResult | undefined {
  const { baseline, current } = parseStrictJson(text) as Pair;
  try {
    return compareCatalogs(baseline, current, { ruleset });
  } catch (error) {
    if (isCensusError(error)) return undefined;
    throw error;
  }
}

function floor(text: string): void {
  JSON.parse(text);
  createHash('sha256').update(text).digest('hex');
}

/** The ratio of two costs, each the least of interleaved runs. */
function ratio(first: () => unknown, second: () => unknown): number {
  const time = (work: () => unknown) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const rounds = Array.from({ length: ROUNDS }, () => ({ first: time(first), second: time(second) }));
  return Math.min(...rounds.map((round) => round.first)) / Math.min(...rounds.map((round) => round.second));
}

function tenfold(text: string): string {
  const copies = (tools: Tool[]) =>
    Array.from({ length: 10 }, (_, n) =>
      tools.map((tool) => ({ ...tool, name: `${tool.name}_${n}` })),
    ).flat();
  const { baseline, current }: Pair = JSON.parse(text);
  return JSON.stringify({ baseline: copies(baseline), current: copies(current) });
}

const texts = gzippedLines(corpusPath('a file of catalog pairs'));
const hasSchemas = ({ baseline, current }: Pair) =>
  [...baseline, ...current].every(({ inputSchema }) => inputSchema);
const wellFormed = texts.filter((text) => hasSchemas(JSON.parse(text)));
const results = wellFormed.flatMap((text) => compare(text) ?? []);
const sum = (count: (result: DriftResult) => number) =>
  results.reduce((total, result) => total + count(result), 0);
const checks = sum(({ coverage }) => coverage.relation_checks);

figure(`Well-formed pairs with a verdict, of ${wellFormed.length}`, results.length, '', {
  atLeast: wellFormed.length,
});
figure(
  '  the same under ruleset 2026-07-20.1',
  wellFormed.filter((text) => compare(text, '2026-07-20.1')).length,
  '',
);
figure(
  `Changed schemas decided, of ${checks}`,
  100 - (100 * sum(({ coverage }) => coverage.unknown)) / checks,
  '%',
  { atLeast: 99 },
);

const costs = wellFormed.map((text) =>
  ratio(
    () => compare(text),
    () => floor(text),
  ),
);
figure('Median pair, against JSON.parse plus SHA-256', median(costs), 'times', { atMost: 10 });
figure('  the costliest pair', Math.max(...costs), 'times');

// Ten small runs are timed as one, so that other processes interrupt both sides alike.
const growths = wellFormed.flatMap((text, index) => {
  if (index % 6 !== 0) return [];
  const large = tenfold(text);
  return (
    10 *
    ratio(
      () => compare(large),
      () => Array.from({ length: 10 }, () => compare(text)),
    )
  );
});
figure('Cost at ten times the tools (10 is linear)', median(growths), 'times', { atMost: 13 });
