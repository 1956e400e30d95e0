import { CensusError } from '@census/core';
import type { Tool } from '@census/core/drift';
import { readPackages } from './packages.ts';
import { invalidLock, readJson } from './read-json.ts';
import { expected, fields, listOf, membersOf, oneOf, type Reader, recordOf, text } from './readers.ts';
import {
  type AcceptedFinding,
  COVERAGES,
  LOCK_FILE,
  LOCK_VERSION,
  type Lock,
  type LockedLaunch,
  type LockedServer,
  type LockedSkill,
  type Prompt,
  SKILL_KINDS,
} from './types.ts';

/** A tool or a prompt is kept as it was listed. */
function named<Item extends Tool | Prompt>(value: unknown, path: string): Item {
  membersOf(value, path).required('name', text);
  return value as Item;
}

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

const python: Reader<string> = (value, path) =>
  /^3\.\d+$/.test(text(value, path)) ? String(value) : expected('a version of Python', path);

const record: Reader<LockedServer[]> = (value, path) => {
  const { required, optional } = membersOf(value, path);
  const notListed = optional('not_listed', text);
  const catalog = () => ({
    instructions: optional('instructions', text) ?? null,
    tools: required('tools', listOf(named<Tool>)),
    prompts: optional('prompts', listOf(named<Prompt>)),
  });
  const server = {
    alias: required('alias', text),
    launch: required('launch', launch),
    version: optional('version', text) ?? null,
    integrity: optional('integrity', text) ?? null,
    files: optional('files', recordOf(text)),
    releaseDigest: optional('release_digest', text),
    packages: optional('packages', readPackages),
    python: optional('python', python),
    notFrozen: optional('not_frozen', text),
    withheld: optional('withheld', listOf(text)),
    catalog: notListed === undefined ? catalog() : null,
    notListed,
  };
  return required('configs', listOf(text)).map((config) => ({ ...server, config }));
};

const finding: Reader<AcceptedFinding> = (value, path) => {
  const { required } = membersOf(value, path);
  return {
    rule: required('rule', text),
    file: required('file', text),
    fingerprint: required('fingerprint', text),
  };
};

const skill: Reader<LockedSkill> = (value, path) => {
  const { required, optional } = membersOf(value, path);
  return {
    kind: required('kind', oneOf(SKILL_KINDS)),
    name: required('name', text),
    path: required('path', text),
    files: required('files', recordOf(text)),
    accepted: optional('accepted', listOf(finding)) ?? [],
  };
};

function refuseRepeats(names: string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw invalidLock(`lists ${name} twice`);
    seen.add(name);
  }
}

/** Reads a census.lock of any format so far. Throws `invalid_lock` or `lock_too_new`. */
export function parseLock(input: string | Uint8Array): Lock {
  const file = fields(readJson(input), 'the top');
  const version = file.lockfile_version;
  if (typeof version === 'number' && version > LOCK_VERSION) {
    const message = `${LOCK_FILE} has format ${version}, and this Census reads up to format ${LOCK_VERSION}. Update Census.`;
    throw new CensusError('lock_too_new', message);
  }
  const format = version === 1 || version === 2 ? version : expected('the number 1 or 2', 'lockfile_version');
  const servers = listOf(record)(file.servers, 'servers').flat();
  refuseRepeats(servers.map(({ alias, config }) => `${JSON.stringify(alias)} of ${JSON.stringify(config)}`));
  if (file.covers == null && file.skills == null) return { format, servers };
  const covers = listOf(oneOf(COVERAGES))(file.covers, 'covers');
  const skills = listOf(skill)(file.skills ?? [], 'skills');
  refuseRepeats(skills.map(({ kind, path }) => `the ${kind} ${JSON.stringify(path)}`));
  return { format, servers, covers, skills };
}
