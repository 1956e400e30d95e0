import {
  type FactRecord,
  type LookupResult,
  type Publisher,
  printable,
  type ServerRecord,
  type Stamp,
} from '@census/core';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { age, columns, oneLine, SYNC_HINT } from './shared.ts';

const ORIGINS = { registry: 'an MCP registry', package: 'its package', starter: 'the starter list' };

function publisherWords({ kind, name, verified }: Publisher): string {
  const who = kind === 'github' ? `the GitHub account ${name}` : name;
  return `${who} (${verified ? 'verified by the MCP registry' : 'as its registry says'})`;
}

function serverLines(context: Context, server: ServerRecord): string[] {
  const seen = server.seen_at ? `, as of ${age(context, server.seen_at)}` : '';
  const status = [server.status, server.status_message].filter(Boolean).join(': ');
  const fields = [
    ['About', server.description ?? server.title],
    ['Publisher', server.publisher && publisherWords(server.publisher)],
    ['Known from', ORIGINS[server.origin] + seen],
    ['Status', server.origin === 'registry' ? status : null],
    ['Version', server.version],
    ...server.packages.map(({ kind, name }) => ['Package', `${kind}:${name}`]),
    ...server.urls.map((url) => ['URL', url]),
    ['Repository', server.repository_url],
    ['Website', server.website_url],
  ];
  const given = fields.flatMap(([label, value]) => (label && value ? [[label, oneLine(value)]] : []));
  return [context.style.bold(printable(server.name)), ...columns(given, '  ')];
}

function factLines(context: Context, facts: FactRecord[]): string[] {
  return facts.flatMap((fact, n) => {
    const dated =
      fact.source === 'starter' ? 'starter list' : `${fact.source}, ${age(context, fact.seen_at)}`;
    const expired = fact.fresh || fact.kind === 'advisory' ? '' : ', expired';
    const line = `    ${oneLine(fact.summary)}  ${context.style.dim(`[${dated}${expired}]`)}`;
    return fact.subject === facts[n - 1]?.subject
      ? [line]
      : [`  ${printable(fact.subject.replace(/^url:/, ''))}`, line];
  });
}

function decisionLines({ style }: Context, stamp: Stamp): string[] {
  const versions = stamp.launches.flatMap(({ launch, version }) =>
    version ? `${launch.target}@${version}` : [],
  );
  const judged = versions.length > 0 ? `, at ${printable(versions.join(', '))}` : '';
  return [
    `${paintVerdict(style, stamp.decision)} under ${printable(stamp.policy.id)}${judged}`,
    ...stamp.reasons.map(({ code, message }) => `  ${oneLine(message)} ${style.dim(`(${code})`)}`),
    ...stamp.source_gaps.map(({ source, cause }) => `  Not checked with ${source}: ${oneLine(cause)}`),
  ];
}

function choiceLines({ query, servers, by_host }: LookupResult): string[] {
  const what = by_host ? 'is listed by no server. On its host are' : 'fits several servers';
  return [
    `"${printable(query)}" ${what}:`,
    ...columns(
      servers.map(({ name, status }) => [printable(name), status === 'active' ? '' : `(${status})`]),
      '  ',
    ),
    'Look one up by its name.',
  ];
}

function nothingLines({ query, synced }: LookupResult): string[] {
  return [
    `Nothing is known of "${printable(query)}".`,
    ...(/^[\w.-]+$/.test(query) ? [`For a package, name its registry: npm:${query} or pypi:${query}.`] : []),
    synced ? 'To search by words, run `census search postgres` or the like.' : SYNC_HINT,
  ];
}

export function lookupLines(context: Context, result: LookupResult, stamp: Stamp | null): string[] {
  const decision = stamp ? ['', ...decisionLines(context, stamp)] : [];
  if (result.servers.length > 1 || result.by_host) return [...choiceLines(result), ...decision];
  const [server] = result.servers;
  const facts = server?.facts ?? result.facts;
  if (!server && !stamp && facts.length === 0) return nothingLines(result);
  return [
    ...(server ? serverLines(context, server) : [`No server is listed as "${printable(result.query)}".`]),
    '',
    ...(facts.length > 0 ? ['Facts', ...factLines(context, facts)] : ['No facts are held yet.']),
    ...decision,
  ];
}
