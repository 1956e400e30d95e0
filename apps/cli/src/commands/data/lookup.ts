import type { LookupResult, Stamp } from '@census/core';
import { createQueries } from '@census/engine/query';
import { queryKeys } from '@census/resolve';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { EXIT, type ExitCode } from '../../support/exit-codes.ts';
import { readPolicy } from '../../support/policy.ts';
import { lookupLines } from './lookup-lines.ts';
import { type FormatOptions, show } from './shared.ts';

interface LookupOptions extends FormatOptions {
  policy?: string;
  offline?: boolean;
}

/** `npm:<name>` or `pypi:<name>`, where the text or what was found leaves no doubt about the registry. */
function namedPackage(text: string, { servers, facts }: LookupResult): string | undefined {
  const subjects = queryKeys(text.startsWith('@') ? `npm:${text}` : text).filter((key) =>
    /^(npm|pypi):/.test(key),
  );
  if (subjects.length === 1) return subjects[0];
  const known = [
    ...facts.map((fact) => fact.subject),
    ...servers.flatMap((server) => server.packages.flatMap(({ kind, name }) => queryKeys(`${kind}:${name}`))),
  ];
  const fitting = subjects.filter((subject) => known.includes(subject));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** What to decide on: the version that was typed, else the one server that fits, else a package with no row yet. */
function nameToDecide(text: string, found: LookupResult): string | undefined {
  const subject = namedPackage(text, found);
  const version = /(?<=[^:])(?:@|[=<>~]=?)\S+$/.exec(text)?.[0];
  if (subject && version) return subject + version;
  if (found.servers.length === 0) return subject;
  return found.servers.length === 1 && !found.by_host ? found.servers[0]?.name : undefined;
}

function exitCodeOf({ servers, facts }: LookupResult, stamp: Stamp | null): ExitCode {
  if (stamp?.decision === 'BLOCK') return EXIT.gateFailed;
  return servers.length + facts.length > 0 ? EXIT.ok : EXIT.notDone;
}

export async function lookup(context: Context, text: string, options: LookupOptions): Promise<ExitCode> {
  const { policy } = await readPolicy(context, options);
  return withCensus(context, { offline: options.offline, cacheOnly: true }, async ({ store, auditor }) => {
    const queries = createQueries({ store, now: context.now });
    const first = await queries.lookup(text);
    const name = nameToDecide(text.trim(), first);
    const stamp = name ? await auditor.stamp({ name, policy }) : null;
    // Deciding may have fetched facts, and even a first row.
    const result = name && stamp ? { ...(await queries.lookup(name)), query: first.query } : first;
    show(context, options, { ...result, stamp }, () => lookupLines(context, result, stamp));
    return exitCodeOf(result, stamp);
  });
}
