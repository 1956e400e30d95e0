import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { realPath } from '@census/core/node';
import { compareFiles, LOCK_FILE, type LockedSkill } from '@census/lock';
import { digestsOf } from '../lock/contents/content.ts';
import { recordedFiles } from '../lock/contents/server-files.ts';
import { readLock } from '../lock/lock-file.ts';
import { coverageOf } from '../lock/skills/coverage.ts';
import { isSame, pairSkills, type SkillPair } from '../lock/skills/pair.ts';
import { isBlocking, scanAgainst } from '../lock/skills/review.ts';
import { findLock } from './find-lock.ts';
import type { Workspace } from './workspace.ts';

export interface ChangedFilesOptions {
  of: 'servers' | 'skills';
  /** Only this server, or what a client loads under this name: `release`, `/deploy`, `plugin:skill`. */
  name?: string | undefined;
  /** In place of the nearest census.lock. */
  lock?: string | undefined;
}

export interface ContentChange {
  kind: 'server' | LockedSkill['kind'];
  /** The project chose it, so escape it for wherever it is shown. */
  name: string;
  status: 'added' | 'changed' | 'removed';
  /** It has a block-tier finding that was not accepted. */
  blocked: boolean;
}

export interface ChangedFiles {
  changes: ContentChange[];
  /** For servers, the files that the answer depends on. */
  watched: string[];
}

function changedServers(lockPath: string, name: string | undefined): ChangedFiles {
  const project = realPath(dirname(lockPath));
  const records = (readLock(lockPath)?.servers ?? []).filter(
    ({ alias, files }) => files && (name ?? alias) === alias,
  );
  const changed = records.filter((record) => {
    return compareFiles(record.files ?? {}, digestsOf(recordedFiles(record, project).contents)).length > 0;
  });
  const aliases = [...new Set(changed.map(({ alias }) => alias))];
  return {
    changes: aliases.map((alias) => ({ kind: 'server', name: alias, status: 'changed', blocked: false })),
    watched: [
      ...new Set(
        records.flatMap(({ files = {} }) => Object.keys(files).map((file) => resolve(project, file))),
      ),
    ],
  };
}

/** A skill may call itself something other than its folder is called. */
function declaredName({ skill }: SkillPair): string | undefined {
  const head = skill?.contents.get('SKILL.md')?.bytes?.toString('utf8', 0, 4096);
  return /^name:[ \t]*["']?([^"'\r\n]*?)["']?[ \t]*\r?$/m.exec(head ?? '')?.[1];
}

function isLoadedAs(written: string, pair: SkillPair): boolean {
  const { kind, name, path } = pair.skill ?? pair.record;
  const parts = written.replace(/^\//, '').split(':');
  const last = parts.at(-1) as string;
  if (kind !== 'plugin')
    return kind !== 'hooks' && [name.split(':').at(-1), declaredName(pair)].includes(last);
  const holds = (file: string) => pair.skill?.contents.has(file);
  return (
    [name, basename(path)].includes(parts[0] as string) ||
    (parts.length === 1 && Boolean(holds(`skills/${last}/SKILL.md`) || holds(`commands/${last}.md`)))
  );
}

async function changeOf({ skill, record }: SkillPair): Promise<ContentChange[]> {
  if (!skill) return [{ kind: record.kind, name: record.name, status: 'removed', blocked: false }];
  if (record && isSame(record, skill)) return [];
  const { fresh } = await scanAgainst(skill, record);
  return [
    {
      kind: skill.kind,
      name: skill.name,
      status: record ? 'changed' : 'added',
      blocked: fresh.some(isBlocking),
    },
  ];
}

async function changedSkills(
  workspace: Workspace,
  lockPath: string,
  name: string | undefined,
): Promise<ContentChange[]> {
  const { cwd, home, env } = workspace;
  const lock = readLock(lockPath);
  const covers = coverageOf({ lock, lockPath, home });
  if (covers.length === 0) return [];
  const place = { project: realPath(dirname(lockPath)), home };
  const changes: ContentChange[] = [];
  for (const pair of pairSkills({ cwd, home, env }, { lock, place, covers }).pairs) {
    if (name === undefined || isLoadedAs(name, pair)) changes.push(...(await changeOf(pair)));
  }
  return changes;
}

/** Compares files with the lock. It starts nothing, and asks neither the store nor the network. */
export async function changedFiles(
  workspace: Workspace,
  { of, name, lock }: ChangedFilesOptions,
): Promise<ChangedFiles> {
  const { path } = findLock(workspace, lock);
  if (of === 'servers') return changedServers(path, name);
  const changes: ContentChange[] = [];
  for (const lockPath of new Set([path, join(workspace.home, LOCK_FILE)].filter(existsSync)))
    changes.push(...(await changedSkills(workspace, lockPath, name)));
  return { changes, watched: [] };
}
