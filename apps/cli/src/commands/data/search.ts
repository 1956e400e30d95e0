import { printable, type ServerSummary } from '@census/core';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { type FormatOptions, oneLine, SYNC_HINT, show } from './shared.ts';

function hitLines({ style }: Context, server: ServerSummary): string[] {
  const status = server.status === 'active' ? '' : ` ${style.yellow(`(${server.status})`)}`;
  const about = server.description ?? server.title;
  const launches = [...new Set(server.packages.map(({ kind, name }) => `${kind}:${name}`)), ...server.urls]
    .filter((launch) => launch !== server.name)
    .slice(0, 3);
  return [
    style.bold(printable(server.name)) + status,
    ...(about ? [`  ${oneLine(about)}`] : []),
    ...(launches.length > 0 ? [`  ${style.dim(printable(launches.join('  ')))}`] : []),
  ];
}

export async function search(
  context: Context,
  text: string,
  options: FormatOptions & { limit: number },
): Promise<void> {
  const result = await withCensus(context, {}, (census) => census.search(text, options));
  show(context, options, result, () => [
    ...result.servers.flatMap((server) => hitLines(context, server)),
    ...(result.servers.length === 0 ? [`No server matches "${printable(result.query)}".`] : []),
    ...(result.synced ? [] : ['', SYNC_HINT]),
  ]);
}
