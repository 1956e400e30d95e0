import type {
  Fact,
  FactRecord,
  FactRecordValue,
  PackageInfo,
  Publisher,
  Row,
  ServerRecord,
  ServerSummary,
} from '@census/core';
import { iso } from '../iso.ts';
import { factSummary } from './summaries.ts';

const OFFICIAL_REGISTRY = 'https://registry.modelcontextprotocol.io';

/** `io.github.<account>/…` or `<domain backwards>/…`. */
function publisherOf({ name, origin, address }: Row): Publisher | null {
  const namespace = /^([a-z\d-]+\.[a-z\d.-]+)\//i.exec(name)?.[1];
  if (namespace === undefined) return null;
  const verified = origin === 'starter' || address === OFFICIAL_REGISTRY;
  const account = /^io\.github\.(.+)$/.exec(namespace)?.[1];
  if (account !== undefined) return { kind: 'github', name: account, verified };
  return { kind: 'domain', name: namespace.split('.').reverse().join('.').toLowerCase(), verified };
}

export function serverSummary(row: Row): ServerSummary {
  return {
    name: row.name,
    publisher: publisherOf(row),
    origin: row.origin,
    status: row.status,
    title: row.title ?? null,
    description: row.description ?? null,
    version: row.version ?? null,
    urls: [...new Set(row.remotes.map((remote) => remote.url))],
    packages: row.packages.map(({ kind, name, version }) => ({ kind, name, version: version ?? null })),
  };
}

function shownValue(fact: Fact): FactRecordValue {
  if (fact.kind !== 'package') return fact.value;
  const { versions: _, ...rest } = fact.value;
  return rest;
}

function releaseOf(
  { tags, versions }: PackageInfo,
  version = tags.latest ?? '',
): Pick<FactRecord, 'release'> {
  return Object.hasOwn(versions, version) ? { release: { ...versions[version], version } } : {};
}

const KIND_ORDER: Fact['kind'][] = [
  'package',
  'advisory',
  'advisory_check',
  'tree',
  'scan',
  'liveness',
  'tools',
  'repository',
];

/** A version has a tree for each supported Node. They hardly differ, so the largest stands for all. */
function isLesserTree(fact: Fact, facts: Fact[]): boolean {
  if (fact.kind !== 'tree') return false;
  const version = fact.value.packages[0]?.version;
  const [largest] = facts
    .filter((other) => other.kind === 'tree')
    .filter(({ subject, value }) => subject === fact.subject && value.packages[0]?.version === version)
    .sort((a, b) => b.value.packages.length - a.value.packages.length || b.seenAt - a.seenAt);
  return largest !== fact;
}

/** The facts of these subjects, in the subjects' order. */
export function factRecords(subjects: string[], facts: Fact[], now: number, version?: string): FactRecord[] {
  const place = (fact: Fact) =>
    subjects.indexOf(fact.subject) * KIND_ORDER.length + KIND_ORDER.indexOf(fact.kind);
  return facts
    .filter((fact) => subjects.includes(fact.subject) && !isLesserTree(fact, facts))
    .sort((a, b) => place(a) - place(b) || (a.key < b.key ? -1 : 1))
    .map((fact) => ({
      subject: fact.subject,
      kind: fact.kind,
      key: fact.key,
      summary: factSummary(fact),
      value: shownValue(fact),
      ...(fact.kind === 'package' && releaseOf(fact.value, version)),
      source: fact.source,
      address: fact.address,
      seen_at: iso(fact.seenAt),
      expires_at: iso(fact.expiresAt),
      fresh: fact.expiresAt > now,
    }));
}

export function serverRecord(row: Row, facts: FactRecord[]): ServerRecord {
  return {
    ...serverSummary(row),
    status_message: row.statusMessage ?? null,
    website_url: row.websiteUrl ?? null,
    repository_url: row.repository?.url ?? null,
    address: row.address,
    updated_at: row.updatedAt === undefined ? null : iso(row.updatedAt),
    seen_at: row.origin === 'starter' ? null : iso(row.seenAt),
    facts,
  };
}
