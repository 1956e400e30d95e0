import { parseEnv } from 'node:util';
import { decodeText } from '@census/core';

/** The variables of an `envFile`. Node joins a line without `=` to the next name, which would hide that name. */
export function parseEnvFile(contents: string | Uint8Array | null | undefined): Record<string, string> {
  const parsed = parseEnv(decodeText(contents ?? '').replace(/\r\n?/g, '\n'));
  const ownName = (joined: string) => joined.trim().split(/\s/).at(-1) ?? '';
  return Object.fromEntries(Object.entries(parsed).map(([name, value = '']) => [ownName(name), value]));
}
