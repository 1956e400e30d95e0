import { type Dirent, readdirSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { isInside, realPath } from '@census/core/node';
import {
  type Contents,
  contentOf,
  isEnvFile,
  LARGEST_READ_BYTES,
  largeContentOf,
  readContent,
  readSmallFile,
} from '../contents/content.ts';
import { followImports, isOwnFile } from '../contents/follow.ts';
import type { Gap } from '../listing.ts';
import { causeOf } from '../lock-file.ts';
import { type FoundSkill, isFolderKind } from './find.ts';
import { hookSettings } from './hook-settings.ts';

const MOST_ENTRIES = 20_000;
const MOST_HELD_BYTES = 256 * 2 ** 20;
const LARGEST_DIGESTED_BYTES = 2 * 2 ** 30;
/** What tools leave in a folder by themselves. */
const LEFT_BY_TOOLS = /^(?:\.git|\.DS_Store|Thumbs\.db|\.in_use|\.orphaned_at)$/;
const DEPENDENCIES = /^(?:node_modules|\.?venv)$/;
const FOLDER = { isDirectory: () => true, isFile: () => false, isSymbolicLink: () => false };

/** A skill as it is now. */
export interface Skill extends FoundSkill {
  /** What the names of its files count from. */
  folder: string;
  contents: Contents;
  /** What it may load and the lock cannot vouch for. */
  gaps: Gap[];
  /** What is left out on purpose. */
  notes: string[];
}

export const isSettings = ({ kind, path }: Pick<FoundSkill, 'kind' | 'path'>) =>
  kind === 'hooks' && /\.jsonc?$/.test(path);

/**
 * Python writes these by itself, and trusts them only while the source's time matches. One that is marked as
 * going by a hash would run in place of its source on any machine, so that is locked.
 */
function isPythonCache(name: string, bytes: Buffer | undefined): boolean {
  return name.endsWith('.pyc') && basename(dirname(name)) === '__pycache__' && bytes?.[4] === 0;
}

class SkillReader {
  #entries = 0;
  #held = 0;

  constructor(
    readonly skill: Skill,
    readonly bounds: string[],
  ) {}

  /** `above` are the real folders that the walk is in. */
  visit(
    path: string,
    name: string,
    above: string[],
    item?: Pick<Dirent, 'isDirectory' | 'isFile' | 'isSymbolicLink'>,
  ): void {
    if (++this.#entries === MOST_ENTRIES) this.#gap('too_large', `it holds ${MOST_ENTRIES} files or more`);
    if (this.#entries >= MOST_ENTRIES) return;
    try {
      if (item?.isDirectory()) this.#folder(path, name, above);
      else if (!item?.isFile() || !this.#smallFile(path, name)) this.#entry(path, name, above);
    } catch (error) {
      const isBroken = item?.isSymbolicLink() && causeOf(error) === 'ENOENT';
      const why = isBroken ? 'is a link that leads nowhere' : `cannot be read (${causeOf(error)})`;
      this.#gap('unreadable_file', `${name || 'its folder'} ${why}`);
    }
  }

  /** Nearly all files are plain and small, and need none of the questions below. */
  #smallFile(path: string, name: string): boolean {
    const bytes = !isEnvFile(name) && this.#held < MOST_HELD_BYTES && readSmallFile(path);
    if (!bytes) return false;
    if (isPythonCache(name, bytes)) return true;
    this.#held += bytes.length;
    this.skill.contents.set(name, contentOf(bytes));
    return true;
  }

  #entry(path: string, name: string, above: string[]): void {
    const real = realPath(path);
    const stats = statSync(real);
    if (real !== path && !this.bounds.some((folder) => isInside(real, folder))) this.#outside(path, name);
    else if (stats.isDirectory()) this.#folder(real, name, above);
    else if (isEnvFile(name) || isEnvFile(real))
      this.skill.notes.push(`${name} may hold secrets, so it is not locked.`);
    else if (!stats.isFile()) this.#gap('unreadable_file', `${name} is a device, a pipe or a socket`);
    else if (stats.size > LARGEST_DIGESTED_BYTES) this.#gap('too_large', `${name} is over 2 GB`);
    else this.#file(real, name, stats);
  }

  #folder(real: string, name: string, above: string[]): void {
    if (name !== '' && DEPENDENCIES.test(basename(name))) {
      this.skill.notes.push(`${name} holds installed packages, which are not locked.`);
    } else if (above.some((folder) => (folder + sep).startsWith(real + sep))) {
      this.#gap('link_loop', `${name} is a link to a folder above it, which was not followed`);
    } else {
      for (const item of readdirSync(real, { withFileTypes: true }).sort((a, b) =>
        a.name < b.name ? -1 : 1,
      )) {
        if (LEFT_BY_TOOLS.test(item.name)) continue;
        this.visit(real + sep + item.name, name ? `${name}/${item.name}` : item.name, [...above, real], item);
      }
    }
  }

  #file(path: string, name: string, stats: Stats): void {
    if (stats.size <= LARGEST_READ_BYTES) this.#held += stats.size;
    const content = this.#held > MOST_HELD_BYTES ? largeContentOf(path) : readContent(path, stats.size);
    if (!isPythonCache(name, content.bytes)) this.skill.contents.set(name, content);
  }

  /** A project could otherwise have any file of the user's digested, copied and shown in a diff. */
  #outside(path: string, name: string): void {
    this.#gap(
      'link_outside',
      `${name} is a link that leads outside, so what it leads to was not read. Copy that in, or remove the link`,
    );
    try {
      this.skill.contents.set(name, contentOf(Buffer.from(`A link to ${readlinkSync(path)}\n`)));
    } catch {
      // The link is a folder above it.
    }
  }

  #gap(code: string, message: string): void {
    this.skill.gaps.push({ code, message });
  }
}

/** Null for a file that holds nothing to lock, such as settings without hooks. */
export function readSkill(found: FoundSkill, isCensus?: (path: string) => boolean): Skill | null {
  const { kind, location, real, within } = found;
  const folder = isFolderKind(found) ? location : dirname(location);
  const skill: Skill = { ...found, folder, contents: new Map(), gaps: [], notes: [] };
  if (kind === 'hooks' && !isSettings(found) && isOwnFile(location, within))
    return { ...skill, ...followImports([location], { base: folder, within, folders: [] }) };
  // A skill's own folder may be a link to anywhere: the client follows it, and finds a SKILL.md there.
  const bounds = isFolderKind(found) ? [within, real] : [within];
  const name = isFolderKind(found) ? '' : basename(location);
  const reader = new SkillReader(skill, bounds);
  if (isFolderKind(found)) reader.visit(real, name, [], FOLDER);
  else reader.visit(location, name, []);
  const bytes = isSettings(found) && skill.gaps.length === 0 && skill.contents.get(name)?.bytes;
  if (!bytes) return skill;
  const hooks = hookSettings(bytes, isCensus);
  return hooks && { ...skill, contents: new Map([[name, hooks]]) };
}
