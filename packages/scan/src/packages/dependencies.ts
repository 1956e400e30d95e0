import { count } from '@census/core';
import type { SkippedFile } from '@census/core/scan';
import { decode } from '../files/decode.ts';
import type { Entry } from './archive/entry.ts';

/** A package with less code than this does little but call what it loads. */
const WRAPPER_BYTES = 8 * 1024;
const MAX_WRAPPED = 2;
const CODE = /(?<!\.d)\.(?:[cm]?[jt]sx?|py)$/;
/** Code that loads one of these is a server of its own, however small. */
const SERVER_KITS = /^(?:@modelcontextprotocol\/(?:sdk|server)|fastmcp|mcp)$/;

interface Dependency {
  name: string;
  /** What to give `census scan`. */
  reference: string;
}

type Files = Map<string, Uint8Array>;

function ofNpm(files: Files): Dependency[] {
  // A packed archive that is scanned as a file still has its top folder.
  const top = files.has('package.json') ? '' : 'package/';
  try {
    const manifest = JSON.parse(decode(files.get(`${top}package.json`) ?? new Uint8Array()));
    return Object.entries({ ...manifest.optionalDependencies, ...manifest.dependencies })
      .filter(([name]) => /^[\w@./~-]{1,214}$/.test(name))
      .filter(([name]) => !files.has(`${top}node_modules/${name}/package.json`))
      .map(([name, range]) => ({
        name,
        reference: `npm:${name}${/^[\w.+^~-]{1,60}$/.test(String(range)) ? `@${range}` : ''}`,
      }));
  } catch {
    // A manifest that cannot be parsed is already a gap.
    return [];
  }
}

function ofPython(files: Files): Dependency[] {
  const [, metadata] =
    [...files].find(([path]) => /^(?:[^/]+\.dist-info\/METADATA|PKG-INFO)$/.test(path)) ?? [];
  const required = decode(metadata ?? new Uint8Array()).matchAll(/^Requires-Dist: ([\w.-]{1,214})(.*)/gm);
  return [...required]
    .filter(([, , rest = '']) => !rest.includes('extra'))
    .map(([, name = '']) => ({ name, reference: `pypi:${name}` }));
}

function isLoadedBy(code: string, { name, reference }: Dependency): boolean {
  const marks = reference.startsWith('npm:')
    ? ["'", '"'].flatMap((quote) => [`${quote}${name}${quote}`, `${quote}${name}/`])
    : ['import', 'from'].map((word) => `${word} ${name.toLowerCase().replaceAll('-', '_')}`);
  return marks.some((mark) => code.includes(mark));
}

function wrapperAdvice(files: Files, dependencies: Dependency[]): string {
  const sources = [...files].filter(([path]) => CODE.test(path)).map(([, bytes]) => bytes);
  const size = sources.reduce((sum, { length }) => sum + length, 0);
  if (size > WRAPPER_BYTES) return '';
  const code = sources.map(decode).join('\n');
  const loaded = dependencies.filter((dependency) => isLoadedBy(code, dependency));
  if (loaded.length === 0 || loaded.length > MAX_WRAPPED || loaded.some(({ name }) => SERVER_KITS.test(name)))
    return '';
  const [names, references] = [loaded.map(({ name }) => name), loaded.map(({ reference }) => reference)];
  return ` It is a wrapper of ${Math.ceil(size / 1024)} KB around ${names.join(' and ')}, so scan ${references.join(' and ')} too.`;
}

/** Says that a package's dependencies were not read, and which of them holds its real code. */
export function unreadDependencies(entries: readonly Entry[]): SkippedFile[] {
  const files: Files = new Map();
  for (const entry of entries) if (entry.type === 'file' && entry.bytes) files.set(entry.path, entry.bytes);
  const dependencies = [...ofNpm(files), ...ofPython(files)];
  if (dependencies.length === 0) return [];
  const amount =
    dependencies.length === 1 ? 'dependency' : count(dependencies.length, 'dependency', 'dependencies');
  const message = `The code of its ${amount} was not read.${wrapperAdvice(files, dependencies)}`;
  return [{ path: '', reason: 'dependencies', message, harmless: true }];
}
