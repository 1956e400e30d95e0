import { lstatSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import type { DiscoveryGap } from '@census/config-parse/discover';
import { CensusError } from '@census/core';
import { isReference } from '@census/scan/packages';
import type { ConfigOptions } from '../configs.ts';
import { isFolder, shortPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';

export interface Target {
  kind: 'package' | 'stdin' | 'folder' | 'file';
  /** As results name it. */
  name: string;
  /** Absolute, for a file or folder. */
  path: string;
  /** The user named it, so it may be a pipe. */
  named: boolean;
}

function targetOf(workspace: Workspace, text: string): Omit<Target, 'named'> {
  if (text === '-') return { kind: 'stdin', name: '-', path: '-' };
  if (isReference(text)) return { kind: 'package', name: text, path: '' };
  const path = resolve(workspace.cwd, text);
  return { kind: isFolder(path) ? 'folder' : 'file', name: shortPath(workspace, path), path };
}

/** A skill is its whole folder, since its scripts run too. A client follows a linked SKILL.md; a folder's scan does not. */
function skillPaths(file: string): string[] {
  return lstatSync(file).isSymbolicLink() ? [file, dirname(file)] : [dirname(file)];
}

async function discovered(workspace: Workspace, options: ConfigOptions) {
  const [{ findAgentFiles }, { findConfigs, scopeOf }] = await Promise.all([
    import('@census/config-parse/discover'),
    import('../configs.ts'),
  ]);
  const { cwd, home, env } = workspace;
  const { instructions, settings, gaps } = findAgentFiles({
    cwd,
    home,
    env,
    scope: scopeOf(workspace, options),
  });
  const { files } = await findConfigs(workspace, options);
  const skills = instructions.flatMap(({ kind, path }) => (kind === 'skill' ? dirname(path) + sep : []));
  const isReadWithSkill = (path: string) =>
    skills.some((folder) => path.startsWith(folder)) &&
    !lstatSync(path).isSymbolicLink() &&
    !gaps.some((gap) => gap.path === path);
  const paths = [
    ...instructions.flatMap(({ kind, path }) => {
      if (kind === 'skill') return skillPaths(path);
      return isReadWithSkill(path) ? [] : path;
    }),
    ...files.map(({ path }) => path),
    ...settings,
  ];
  if (paths.length > 0) return { paths, gaps };
  const cut = gaps.map(({ message }) => ` ${message}`).join('');
  throw new CensusError(
    'nothing_to_scan',
    `No skill, instruction file or config was found here, so nothing was scanned.${cut} Name a file, a folder or a package.`,
  );
}

/** A gap's path is written as a target's name is. */
export async function findTargets(
  workspace: Workspace,
  named: string[],
  options: ConfigOptions,
): Promise<{ targets: Target[]; gaps: DiscoveryGap[] }> {
  const { paths, gaps } =
    named.length > 0 ? { paths: named, gaps: [] } : await discovered(workspace, options);
  const targets = paths.map((text) => ({ ...targetOf(workspace, text), named: named.length > 0 }));
  return {
    targets: [...new Map(targets.map((target) => [target.name, target])).values()],
    gaps: gaps.map((gap) => ({ ...gap, path: shortPath(workspace, gap.path) })),
  };
}
