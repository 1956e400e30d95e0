import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '@census/core';
import type { Configs } from '../configs.ts';

const EMPTY = {
  code: 'empty_config',
  message: 'The file is empty, so nothing was checked. If that is as it should be, pass --allow-empty.',
  line: null,
  column: null,
};

/** A failed download leaves an empty file, and a gate that was told to check that file must not pass. */
export function failEmptyFiles(configs: Configs, cwd: string, paths: string[]): Configs {
  const named = new Set(paths.map((path) => resolve(cwd, path)));
  const isBlank = (bytes: Uint8Array) => decodeText(bytes).trim() === '';
  const files = configs.files.map((file) => {
    if ('error' in file || file.entries.length > 0) return file;
    const isStdin = paths.includes('-') && !named.has(file.path) && configs.files.length === 1;
    const isEmpty = isStdin
      ? isBlank(configs.stdin ?? new Uint8Array())
      : named.has(file.path) && isBlank(readFileSync(file.path));
    return isEmpty ? { ...file, error: EMPTY } : file;
  });
  return { ...configs, files };
}
