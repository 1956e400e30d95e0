import { decodeOlderText, sha256, shellWords } from '@census/core';
import { type ParseError, parse } from 'jsonc-parser';
import { type Content, contentOf } from '../contents/content.ts';

/** The settings under which a client runs commands or loads plugins. The others change too often to lock. */
const LOCKED_KEY =
  /^(?:hooks|statusLine|fileSuggestion|\w+Helper|aws(?:AuthRefresh|CredentialExport)|enabledPlugins|extraKnownMarketplaces)$/;
const CENSUS_HOOK =
  /^(.+?) hook [a-z-]+(?: --strict| --fail-closed| --offline| --deadline \d+)*(?: \|\| exit 2)?$/;
const COMMAND_KEY = /^(?:command|bash|powershell)$/;
const HARMLESS_KEY = /^(?:type|matcher|timeout|timeoutSec|failClosed)$/;

const OWN_VARIABLES = '{"CENSUS_HOOK_PROGRESS":"1"}';

type IsCensus = (path: string) => boolean;

/** By name, or as this very copy under this Node. */
function runsCensusHook(line: string, isCensus: IsCensus): boolean {
  const program = CENSUS_HOOK.exec(line)?.[1] ?? '';
  const [node, path = '', ...rest] = shellWords(program).map(({ text }) => text);
  return program === 'census' || (node === process.execPath && rest.length === 0 && isCensus(path));
}

/** Installing Census's own hook needs no approval. */
function isCensusHook(members: [string, unknown][], isCensus: IsCensus): boolean {
  const others = members.filter(
    ([key, value]) => !HARMLESS_KEY.test(key) && !(key === 'env' && JSON.stringify(value) === OWN_VARIABLES),
  );
  return (
    others.length > 0 &&
    others.every(([key, value]) => COMMAND_KEY.test(key) && runsCensusHook(String(value), isCensus))
  );
}

/** With sorted keys, and undefined where nothing is left that runs. */
function pruned(value: unknown, isCensus: IsCensus): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => pruned(item, isCensus)).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  const members = Object.entries(value)
    .map(([key, member]): [string, unknown] => [key, pruned(member, isCensus)])
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const isIdle = members.every(([key]) => key === 'matcher') || isCensusHook(members, isCensus);
  return isIdle ? undefined : Object.fromEntries(members);
}

/** The part of a settings file that is locked, or null if it has none. One that is not JSON is locked whole. */
export function hookSettings(bytes: Buffer, isCensus: IsCensus = () => false): Content | null {
  try {
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    const settings = parse(decodeOlderText(bytes).text, errors, options);
    if (errors.length > 0) return contentOf(bytes);
    const locked = pruned(
      Object.fromEntries(Object.entries(settings ?? {}).filter(([key]) => LOCKED_KEY.test(key))),
      isCensus,
    );
    const part = locked === undefined ? null : `${JSON.stringify(locked, null, 2)}\n`;
    return part === null ? null : { digest: sha256(part), bytes, part };
  } catch {
    // Nested too deep to be read.
    return contentOf(bytes);
  }
}
