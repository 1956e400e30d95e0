import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { shellQuote } from '@census/core';

type Env = Record<string, string | undefined>;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Would a client find this program? A folder that only npx or a package script put on the PATH is not on its own. */
export function canStart(program: string, env: Env, cwd = '.'): boolean {
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !folder.includes('node_modules'));
  const endings = process.platform === 'win32' ? ['', '.exe', '.cmd'] : [''];
  return (/[/\\]/.test(program) ? [cwd] : onPath).some((folder) =>
    endings.some((ending) => isProgram(resolve(folder, program + ending))),
  );
}

/** How a client starts Census: by name, or else as the copy at `program`. */
export function censusWords(env: Env, program: string | undefined): string[] {
  return program === undefined || canStart('census', env) ? ['census'] : [process.execPath, program];
}

export function shellLine(words: string[]): string {
  const forWindows = (word: string) => (shellQuote(word) === word ? word : `"${word}"`);
  return words.map(process.platform === 'win32' ? forWindows : shellQuote).join(' ');
}
