import { decodeOlderText, sha256 } from '@census/core';
import { type ParseError, parse } from 'jsonc-parser';
import { type Content, contentOf } from '../contents/content.ts';

/** The settings under which a client runs commands or loads plugins. The others change too often to lock. */
const LOCKED_KEY =
  /^(?:hooks|statusLine|fileSuggestion|\w+Helper|aws(?:AuthRefresh|CredentialExport)|enabledPlugins|extraKnownMarketplaces)$/;
const CENSUS_HOOK = /^census hook [a-z-]+(?: --strict| --fail-closed| --offline| --deadline \d+)*$/;
const COMMAND_KEY = /^(?:command|bash|powershell)$/;
const HARMLESS_KEY = /^(?:type|matcher|timeout|timeoutSec|failClosed)$/;

/** Installing Census's own hook needs no approval. */
function isCensusHook(members: [string, unknown][]): boolean {
  const others = members.filter(([key]) => !HARMLESS_KEY.test(key));
  return (
    others.length > 0 &&
    others.every(([key, value]) => COMMAND_KEY.test(key) && CENSUS_HOOK.test(String(value)))
  );
}

/** With sorted keys, and undefined where nothing is left that runs. */
function pruned(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map(pruned).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  const members = Object.entries(value)
    .map(([key, member]): [string, unknown] => [key, pruned(member)])
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const isIdle = members.every(([key]) => key === 'matcher') || isCensusHook(members);
  return isIdle ? undefined : Object.fromEntries(members);
}

/** The part of a settings file that is locked, or null if it has none. One that is not JSON is locked whole. */
export function hookSettings(bytes: Buffer): Content | null {
  try {
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    const settings = parse(decodeOlderText(bytes).text, errors, options);
    if (errors.length > 0) return contentOf(bytes);
    const locked = pruned(
      Object.fromEntries(Object.entries(settings ?? {}).filter(([key]) => LOCKED_KEY.test(key))),
    );
    const part = locked === undefined ? null : `${JSON.stringify(locked, null, 2)}\n`;
    return part === null ? null : { digest: sha256(part), bytes, part };
  } catch {
    // Nested too deep to be read.
    return contentOf(bytes);
  }
}
