import { CensusError } from '@census/core';
import { shortPath } from './paths.ts';

/** The error for a search that found no config. It lists the places that were searched. */
export function noConfigError(
  at: { cwd: string; home: string },
  { searched }: { searched: string[] },
  code = 'no_config',
): CensusError {
  const places = searched.map((path) => shortPath(at, path)).join('\n');
  return new CensusError(
    code,
    `No MCP config was found, so nothing was checked. Name a file or folder, or put one in any of these places:\n${places}`,
  );
}
