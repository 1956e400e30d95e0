import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { CensusError } from '@census/core';
import { checkSize } from '../limits.ts';
import { decode } from '../syntax/decode.ts';
import { parseJson } from '../syntax/json.ts';
import type { Node } from '../syntax/node.ts';

const MAX_DEPTH = 20;

const CAUSES: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  ELOOP: 'its links form a loop',
};

/** File access that remembers where it looked. Calls are synchronous, as a hundred small ones are then quickest. */
export class Disk {
  readonly searched = new Set<string>();
  readonly patterns = new Set<string>();

  /** Undefined where there is nothing, or where a folder on the way is closed to us. */
  stat(path: string): Stats | undefined {
    this.searched.add(path);
    return statOf(path);
  }

  /** A file for servers alone exists even as a link that leads nowhere, so that it is reported. */
  exists(path: string): boolean {
    return (
      (this.stat(path) ?? (path.endsWith('mcp.json') ? statOf(path, lstatSync) : undefined)) !== undefined
    );
  }

  /** The paths that fit a pattern below `base`, in which `*` stands for part of one name and `**` for any folders. */
  expand(base: string, pattern: string): string[] {
    if (!pattern.includes('*')) return [join(base, pattern)];
    if (/^\*[^*/]+$/.test(pattern)) this.patterns.add(join(base, pattern));
    return pattern.split('/').reduce(
      (folders, segment) => {
        if (!segment.includes('*')) return folders.map((folder) => join(folder, segment));
        if (segment === '**') return folders.flatMap((folder) => this.withSubfolders(folder, MAX_DEPTH));
        const fits = segmentPattern(segment);
        return folders.flatMap((folder) =>
          this.list(folder)
            .filter((name) => fits.test(name))
            .map((name) => join(folder, name)),
        );
      },
      [base],
    );
  }

  /** Links are followed only one level down, since they can form a loop. */
  private withSubfolders(folder: string, depth: number): string[] {
    const below = (depth > 0 ? this.list(folder) : [])
      .map((name) => join(folder, name))
      .filter((path) => statOf(path, depth === MAX_DEPTH ? statSync : lstatSync)?.isDirectory());
    return [folder, ...below.flatMap((path) => this.withSubfolders(path, depth - 1))];
  }

  list(folder: string): string[] {
    try {
      return this.stat(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
    } catch {
      return [];
    }
  }

  /** Only regular files: a project could link a config's name to a device or a pipe that never ends. */
  readText(path: string): string {
    this.searched.add(path);
    let bytes: Uint8Array;
    try {
      const stats = statSync(path);
      if (!stats.isFile()) throw new CensusError('unreadable_file', 'This is not a regular file.');
      checkSize(stats.size, 'json');
      bytes = readFileSync(path);
    } catch (error) {
      if (error instanceof CensusError) throw error;
      const code = String((error as NodeJS.ErrnoException).code);
      if (code === 'ENOENT' || code === 'ENOTDIR')
        throw new CensusError('file_not_found', 'There is no such file or folder.');
      throw new CensusError('unreadable_file', `The file cannot be read: ${CAUSES[code] ?? code}.`);
    }
    return decode(bytes).text;
  }

  /** For settings that only switch servers off or say where plugins are. A broken one says nothing. */
  readSettings(path: string): Node | undefined {
    try {
      return this.stat(path) && parseJson(this.readText(path));
    } catch {
      return undefined;
    }
  }
}

/** A stream's bytes, under the same size limit as a file's. */
export async function readAll(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, 'json');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function statOf(path: string, stat = statSync): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function segmentPattern(segment: string): RegExp {
  return new RegExp(`^${segment.replace(/[.]/g, '\\.').replaceAll('*', '.*')}$`);
}
