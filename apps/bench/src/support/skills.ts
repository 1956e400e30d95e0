import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

function linesOf<Row>(bytes: Buffer): Row[] {
  return bytes
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function readOrdinarySkills(folder: string): { path: string; text: string }[] {
  return linesOf(gunzipSync(readFileSync(join(folder, 'benign.jsonl.gz'))));
}

interface Case {
  id: string;
  filename: string;
  text: string;
  expect: 'flag' | 'quiet';
  kind?: string;
}

/** Files that are scanned together. */
interface PackageCase extends Omit<Case, 'filename' | 'text'> {
  files: { path: string; text: string }[] | Record<string, string>;
}

export function readCaseFile(path: string): (Case | PackageCase)[] {
  return linesOf(readFileSync(path));
}

export function readCases(folder: string): Case[] {
  return linesOf(readFileSync(join(folder, 'cases.jsonl')));
}

export function readFolderList(path: string): { repo: string; path: string; label?: string }[] {
  return linesOf(readFileSync(path));
}

export function filesOf(one: Case | PackageCase): { path: string; bytes: Buffer }[] {
  const given = 'files' in one ? one.files : [{ path: one.filename, text: one.text }];
  const files = Array.isArray(given) ? given : Object.entries(given).map(([path, text]) => ({ path, text }));
  return files.map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
}
