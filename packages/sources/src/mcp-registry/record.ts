import type { Row, RowPackage, RowRemote } from '@census/core';
import { defaultUrl } from 'registry-url';
import { isObject, type JsonObject, objectOf, objectsOf, textOf, timeOf } from '../json.ts';
import { UPSTREAMS } from '../settings.ts';

/** Where and when a record was read. */
export type RecordOrigin = Pick<Row, 'address' | 'seenAt'>;

const OFFICIAL = 'io.modelcontextprotocol.registry/official';
// A name cannot hold a colon, so a registry cannot take the name of a package's own row.
const SERVER_NAME = /^[a-zA-Z0-9.-]+\/[\w.-]+$/;
const MAX_LISTED = 200;
const PUBLIC_HOSTS = new Map([
  ['npm', new URL(defaultUrl).host],
  ['pypi', new URL(UPSTREAMS.pypi.fallback).host],
]);

/** The row for a record of the registry API, or null if the record is too odd to use. */
export function recordToRow(record: unknown, { address, seenAt }: RecordOrigin): Row | null {
  const { server } = objectOf(record);
  if (!isObject(server)) return null;
  const { name } = server;
  if (typeof name !== 'string' || name.length > 200 || !SERVER_NAME.test(name)) return null;
  if (!isList(server.remotes) || !isList(server.packages)) return null;
  const official = officialOf(record);
  const status = official.status ?? 'active';
  if (!isStatus(status)) return null;
  return {
    name,
    origin: 'registry',
    status,
    statusMessage: textOf(official.statusMessage),
    title: textOf(server.title, 200),
    description: textOf(server.description),
    version: textOf(server.version, 255),
    websiteUrl: keyOf(server.websiteUrl),
    repository: repositoryOf(objectOf(server.repository)),
    remotes: objectsOf(server.remotes).flatMap(remoteOf),
    packages: objectsOf(server.packages).flatMap(packageOf),
    address,
    updatedAt: timeOf(official.updatedAt ?? official.publishedAt),
    seenAt,
  };
}

/** The API has a record for each version, but a row describes only the latest. */
export function isSuperseded(record: unknown): boolean {
  return officialOf(record).isLatest === false;
}

/** Some sub-registries do not say which version is the latest. */
export function isKnownLatest(record: unknown): boolean {
  return officialOf(record).isLatest === true;
}

/**
 * What the registry itself says of a record. A sub-registry keeps that under a key of its own.
 * The `_meta` inside `server` is the publisher's, and is never read.
 */
function officialOf(record: unknown): JsonObject {
  const { [OFFICIAL]: official, ...others } = objectOf(objectOf(record)._meta);
  const blocks = Object.values(others).map(objectOf);
  const own = blocks.find((block) => 'isLatest' in block) ?? blocks.find(({ status }) => isStatus(status));
  return { ...own, ...objectOf(official) };
}

function isStatus(value: unknown): value is Row['status'] {
  return value === 'active' || value === 'deprecated' || value === 'deleted';
}

function isList(value: unknown): boolean {
  return value === undefined || value === null || (Array.isArray(value) && value.length <= MAX_LISTED);
}

/** Text that identifies something: it is taken whole or not at all. */
function keyOf(value: unknown): string | undefined {
  return typeof value === 'string' && value && value.length <= 2048 && !/[\p{Cc}\p{Cs}]/u.test(value)
    ? value
    : undefined;
}

function repositoryOf(repository: JsonObject): Row['repository'] {
  const url = keyOf(repository.url);
  return url ? { url, id: keyOf(repository.id), subfolder: keyOf(repository.subfolder) } : undefined;
}

function remoteOf(remote: JsonObject): RowRemote[] {
  const url = keyOf(remote.url);
  return url ? [{ url, headerNames: namesOf(remote.headers) }] : [];
}

function packageOf(listed: JsonObject): RowPackage[] {
  const kind = keyOf(listed.registryType)?.toLowerCase();
  const name = keyOf(listed.identifier);
  if (!kind || !name) return [];
  return [
    {
      kind: isElsewhere(kind, listed.registryBaseUrl) ? `${kind}-private` : kind,
      name,
      version: keyOf(listed.version),
      envNames: namesOf(listed.environmentVariables),
    },
  ];
}

/** A package in another index is not the public one of that name, and its name must reach no public service. */
function isElsewhere(kind: string, registryUrl: unknown): boolean {
  const own = PUBLIC_HOSTS.get(kind);
  if (!own || typeof registryUrl !== 'string' || registryUrl === '') return false;
  return !URL.canParse(registryUrl) || new URL(registryUrl).host !== own;
}

function namesOf(inputs: unknown): string[] | undefined {
  const names = objectsOf(inputs).flatMap((input) => keyOf(input.name) ?? []);
  return names.length > 0 ? names.slice(0, MAX_LISTED) : undefined;
}
