import { readFileSync } from 'node:fs';
import { expandVariables } from '@census/config-parse';
import { readFields } from '@census/config-parse/edit';
import { isCensusError } from '@census/core';
import type { Workspace } from '../workspace.ts';
import type { Wrapping } from './wrap.ts';
import { urlOptions } from './wrap-url.ts';

/** Lists a URL's tools through the guard, as its client would. Returns why that failed, if it did. */
export async function tryGuard(
  { env, home }: Workspace,
  root: string,
  wrapping: Wrapping,
): Promise<string | undefined> {
  const { listStdioTools } = await import('@census/sources/tools');
  const fields = readFields(readFileSync(wrapping.path), wrapping, { filename: wrapping.path });
  const guard = wrapping.guard.map(
    (word) => expandVariables(word, { env: {}, home, workspaceFolder: root }).text,
  );
  const [command = '', ...args] = [...guard, ...urlOptions(fields)];
  try {
    const { tools } = await listStdioTools({ command, args, cwd: root, env: env as Record<string, string> });
    return tools.length > 0 ? undefined : 'it lists no tools through the guard';
  } catch (error) {
    if (!isCensusError(error)) throw error;
    return 'listing through the guard failed; if it needs a sign-in, run `census login <alias>` first';
  }
}
