import { CensusError } from '@census/core';
import type { Tool } from '@census/core/drift';
import { invalidLock, readJson } from './read-json.ts';
import { LOCK_FILE, LOCK_VERSION, type Lock, type LockedLaunch, type LockedServer } from './types.ts';

type Fields = Record<string, unknown>;

/** Reads a value of one type, or says where it is not. */
type Reader<T> = (value: unknown, path: string) => T;

function expected(what: string, path: string): never {
  throw invalidLock(`needs ${what} at ${path}`);
}

const text: Reader<string> = (value, path) =>
  typeof value === 'string' ? value : expected('a string', path);

const fields: Reader<Fields> = (value, path) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : expected('an object', path);

function listOf<T>(item: Reader<T>): Reader<T[]> {
  return (value, path) =>
    Array.isArray(value)
      ? value.map((one, index) => item(one, `${path}[${index}]`))
      : expected('a list', path);
}

/** Readers of an object's members. */
function membersOf(value: unknown, path: string) {
  const object = fields(value, path);
  const required = <T>(key: string, read: Reader<T>) => read(object[key], `${path}.${key}`);
  const optional = <T>(key: string, read: Reader<T>) =>
    object[key] == null ? undefined : required(key, read);
  return { required, optional };
}

const tool: Reader<Tool> = (value, path) => {
  membersOf(value, path).required('name', text);
  return value as Tool;
};

const launch: Reader<LockedLaunch> = (value, path) => {
  const { required, optional } = membersOf(value, path);
  return {
    kind: required('kind', text) as LockedLaunch['kind'],
    target: optional('target', text) ?? null,
    requested: optional('requested', text),
    with: optional('with', listOf(text)),
    url: optional('url', text),
    command: optional('command', listOf(text)),
    cwd: optional('cwd', text),
    env: optional('env', listOf(text)),
    headers: optional('headers', listOf(text)),
    digest: required('digest', text),
  };
};

const record: Reader<LockedServer[]> = (value, path) => {
  const { required, optional } = membersOf(value, path);
  const notListed = optional('not_listed', text);
  const instructions = optional('instructions', text) ?? null;
  const server = {
    alias: required('alias', text),
    launch: required('launch', launch),
    version: optional('version', text) ?? null,
    integrity: optional('integrity', text) ?? null,
    catalog: notListed === undefined ? { instructions, tools: required('tools', listOf(tool)) } : null,
    notListed,
  };
  return required('configs', listOf(text)).map((config) => ({ ...server, config }));
};

/** Reads a census.lock. Throws `invalid_lock` or `lock_too_new`. */
export function parseLock(input: string | Uint8Array): Lock {
  const file = fields(readJson(input), 'the top');
  const version = file.lockfile_version;
  if (typeof version === 'number' && version > LOCK_VERSION) {
    const message = `${LOCK_FILE} has format ${version}, and this Census reads format ${LOCK_VERSION}. Update Census.`;
    throw new CensusError('lock_too_new', message);
  }
  if (version !== LOCK_VERSION) expected(`the number ${LOCK_VERSION}`, 'lockfile_version');
  const servers = listOf(record)(file.servers, 'servers').flat();
  const seen = new Set<string>();
  for (const { alias, config } of servers) {
    const name = `${JSON.stringify(alias)} of ${JSON.stringify(config)}`;
    if (seen.has(name)) throw invalidLock(`lists ${name} twice`);
    seen.add(name);
  }
  return { servers };
}
