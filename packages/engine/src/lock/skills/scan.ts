import { posix } from 'node:path';
import type { Finding } from '@census/core/scan';
import { type Entry, scanEntries } from '@census/scan/packages';
import { isFolderKind } from './find.ts';
import type { Skill } from './read.ts';

/** What a scan finds in a skill, and what it could not read, as sentences. Paths are those of its files. */
export async function scanSkill(skill: Skill): Promise<{ findings: Finding[]; notes: string[] }> {
  // A fingerprint covers the path, which for a folder must not change with its version or its client.
  const prefix = `${isFolderKind(skill) ? `skills/${skill.name}` : posix.dirname(skill.path)}/`;
  const entries = [...skill.contents].map(([path, { bytes }]): Entry => ({ type: 'file', path, bytes }));
  const { findings, coverage } = await scanEntries(entries, { prefix });
  const fileOf = (path: string) => (path.startsWith(prefix) ? path.slice(prefix.length) : path);
  return {
    findings: findings.map((finding) => ({ ...finding, path: fileOf(finding.path) })),
    notes: coverage.skipped
      .filter(({ harmless }) => !harmless)
      .map(
        ({ path, message }) =>
          `${fileOf(path)} is locked by its digest, but was not scanned whole. ${message}`,
      ),
  };
}
