import { count, printable, type StatusResult } from '@census/core';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { age, columns, type FormatOptions, oneLine, show } from './shared.ts';

const number = (n: number) => n.toLocaleString('en-US');

function factLines(context: Context, facts: StatusResult['facts']): string[] {
  if (facts.length === 0) return ['No facts yet. Audits gather them, and so does `census sync --evidence`.'];
  return columns([
    ['Source', 'Kind of fact', 'Held', 'Fresh', 'Newest', 'Oldest'],
    ...facts.map(({ source, kind, count, fresh, newest, oldest }) => [
      source,
      kind.replace('_', ' '),
      number(count),
      number(fresh),
      age(context, newest),
      age(context, oldest),
    ]),
  ]);
}

function statusLines(context: Context, status: StatusResult & { path: string }): string[] {
  const { rows } = status;
  const unusual = `${number(rows.deprecated)} deprecated, ${number(rows.deleted)} deleted`;
  return [
    ...columns([
      ['Store', printable(status.path)],
      ['Synced', status.synced_at ? age(context, status.synced_at) : 'never; run `census sync`'],
      [
        'Rows',
        `${number(rows.registry)} from a registry (${unusual}), ${number(rows.package)} from packages`,
      ],
      ['Starter list', `${count(status.starter_rows, 'server')}, built in`],
      ['History', `${count(status.events, 'event')}, ${count(status.catalogs, 'tool catalog')}`],
      ...status.outages.map(({ source, cause, seen_at }) => [
        'Unreachable',
        `${source}, ${age(context, seen_at)}: ${oneLine(cause)}`,
      ]),
    ]),
    '',
    ...factLines(context, status.facts),
  ];
}

export async function status(context: Context, options: FormatOptions): Promise<void> {
  const result = await withCensus(context, {}, (census) => census.status());
  show(context, options, result, () => statusLines(context, result));
}
