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
}

/** Files that are scanned together. */
interface PackageCase extends Omit<Case, 'filename' | 'text'> {
  files: { path: string; text: string }[];
}

export function readCaseFile(path: string): (Case | PackageCase)[] {
  return linesOf(readFileSync(path));
}

export function readCases(folder: string): Case[] {
  return linesOf(readFileSync(join(folder, 'cases.jsonl')));
}
