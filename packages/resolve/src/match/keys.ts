import { type Launch, maskUrl, packageSubject, type Row, type ServerEntry, sha256 } from '@census/core';
import { splitImage } from '../launch/containers.ts';
import { type Address, endpointOf, isTemplate, parseAddress, queryOf } from './address.ts';
import type { Lookup } from './lookup.ts';

export const nameKey = (name: string): string => `name:${name}`;
export const hostKey = (address: Address): string => `host:${address.host}`;
export const templateKey = (address: Address): string => `template:${address.host}`;

export const isRegistryName = (text: string): boolean => /^[a-zA-Z\d-]+\.[a-zA-Z\d.-]+\/[\w.-]+$/.test(text);

/** One key for every spelling of a package's name. */
export function packageKey(kind: string, name: string): string {
  if (kind === 'npm' || kind === 'pypi') return packageSubject({ kind, name });
  if (kind === 'oci') return `oci:${fullImageName(name)}`;
  return kind === 'nuget' ? `nuget:${name.toLowerCase()}` : `package:${name}`;
}

function fullImageName(reference: string): string {
  const name = splitImage(reference.replace(/^\w+:\/\//, '')).name.toLowerCase();
  const path = name.replace(
    /^(?:(?:index|registry-1)\.docker\.io|docker\.io|registry\.hub\.docker\.com)\//,
    '',
  );
  if (!path.includes('/')) return `docker.io/library/${path}`;
  return /^(?:[^/]*[.:][^/]*|localhost)\//.test(path) ? path : `docker.io/${path}`;
}

/** Keys travel to a database, so a URL that may hold a secret goes as its digest. */
export function addressKeys(address: Address): string[] {
  const endpoint = endpointOf(address);
  const urls = address.parameters.length > 0 ? [endpoint, `${endpoint}?${queryOf(address)}`] : [endpoint];
  return urls.map((url) => `url:${maskUrl(url) === url ? url : sha256(url)}`);
}

/**
 * The keys under which a store files a row.
 *
 * @example
 * for (const key of rowKeys(row)) await database.file(key, row);
 */
export function rowKeys(row: Row): string[] {
  const keys = new Set([nameKey(row.name)]);
  for (const { kind, name } of row.packages) keys.add(packageKey(kind, name));
  for (const { url } of row.remotes) {
    const address = parseAddress(url);
    if (!address) continue;
    keys.add(hostKey(address));
    if (isTemplate(address.path)) keys.add(templateKey(address));
    for (const key of addressKeys(address)) keys.add(key);
  }
  return [...keys];
}

export function isPackageKind(kind: string): kind is 'npm' | 'pypi' | 'oci' | 'nuget' {
  return kind === 'npm' || kind === 'pypi' || kind === 'oci' || kind === 'nuget';
}

export function launchKeys({ kind, target, bridge }: Launch): string[] {
  if (target === null) return [];
  if (isPackageKind(kind)) return [packageKey(kind, target)];
  const address = kind === 'remote' ? parseAddress(target) : null;
  const keys = address ? [...addressKeys(address), templateKey(address), hostKey(address)] : [];
  return bridge ? [...keys, ...launchKeys(bridge)] : keys;
}

/**
 * The keys that `resolveEntry` may ask for. With `known`, such as the starter list, also the names of its
 * rows that fit: a stored row of the same name may since have been deprecated or deleted.
 *
 * @example
 * const rows = await database.rowsUnder(entryKeys(entry, identifyLaunch(entry)));
 */
export function entryKeys(entry: ServerEntry, launch: Launch, known?: Lookup): string[] {
  const keys = launchKeys(launch);
  const names = new Set<string>();
  if (known) for (const key of keys) for (const row of known.find(key)) names.add(nameKey(row.name));
  if (isRegistryName(entry.alias)) names.add(nameKey(entry.alias));
  return [...keys, ...names];
}

/**
 * The keys for a name, URL or package that a person typed, the most exact first.
 *
 * @example
 * const rows = queryKeys('@playwright/mcp').flatMap((key) => lookup.find(key));
 */
export function queryKeys(query: string): string[] {
  const text = query.trim();
  const address = parseAddress(text);
  if (address) return [...addressKeys(address).reverse(), packageKey('mcpb', text), hostKey(address)];
  if (text.includes('://')) return [];
  const [, prefix, rest = text] = /^(npm|pypi|oci|docker|nuget):(.+)$/.exec(text) ?? [];
  const name = rest.replace(/(?<=.)[@=<>~[].*$/s, '');
  const kinds = prefix ? [prefix.replace('docker', 'oci')] : ['npm', 'pypi', 'oci', 'nuget'];
  const bare = prefix || !/^[\w-]+\.[\w.-]+(?:\/|$)/.test(text) ? null : parseAddress(`https://${text}`);
  const urlKeys = bare ? [...addressKeys(bare), ...(bare.path ? [] : [hostKey(bare)])] : [];
  return [...new Set([nameKey(text), ...kinds.map((kind) => packageKey(kind, name)), ...urlKeys])];
}
