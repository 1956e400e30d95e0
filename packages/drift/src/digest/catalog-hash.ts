import { sha256 } from '@census/core';
import { byCodeUnit } from '../json.ts';

/** Nesting of JSON containers within one tool. Real catalogs stay under 30. */
export const MAX_TOOL_DEPTH = 160;

/** Every hash names this version, so that the protocol spoken changes none. */
const HASHED_PROTOCOL = '2025-11-25';

/** The hash of a catalog, given each tool's canonical text. */
export function catalogHash(tools: readonly { name: string; text: string }[]): string {
  const texts = tools
    .toSorted((a, b) => byCodeUnit(a.name, b.name) || byCodeUnit(a.text, b.text))
    .map(({ text }) => text);
  return sha256(`{"complete":true,"protocol_version":"${HASHED_PROTOCOL}","tools":[${texts.join(',')}]}`);
}
