import { dirname, join } from 'node:path';
import { isInside, realPath } from '@census/core/node';
import { loadParser } from '../load.ts';
import { get, membersOf, type Node, plainValue, scalarOf } from '../syntax/node.ts';
import { ownFolder } from './clients/index.ts';
import { Disk } from './disk.ts';
import { codexTrusts } from './loading/codex.ts';
import { copilotTrusts } from './loading/copilot.ts';
import type { Client, DiscoverOptions } from './types.ts';

async function readNode(path: string): Promise<Node | undefined> {
  const parse = await loadParser(path.endsWith('.toml') ? 'toml' : 'json');
  try {
    return parse(new Disk().readText(path));
  } catch {
    return undefined;
  }
}

/** One value of a client's JSON or TOML settings. Undefined where the file is missing or broken. */
export async function readSetting(path: string, ...keys: string[]): Promise<unknown> {
  const node = get(await readNode(path), ...keys);
  return node && plainValue(node);
}

/** The rule for the longest path counts. */
function geminiTrusts(rules: Node | undefined, { cwd }: DiscoverOptions): boolean {
  const rule = membersOf(rules)
    .filter(({ key, value }) =>
      isInside(realPath(cwd), realPath(scalarOf(value) === 'TRUST_PARENT' ? dirname(key) : key)),
    )
    .sort((a, b) => b.key.length - a.key.length)[0];
  return rule !== undefined && scalarOf(rule.value) !== 'DO_NOT_TRUST';
}

/** Has the user told this client to trust `cwd`? Undefined for a client that keeps no list that we can read. */
export async function isFolderTrusted(
  client: Client,
  options: DiscoverOptions,
): Promise<boolean | undefined> {
  const own = (name: string) => readNode(join(ownFolder(client, options), name));
  if (client === 'codex') return codexTrusts(await own('config.toml'), options);
  if (client === 'copilot') return copilotTrusts(await own('config.json'), options);
  if (client !== 'gemini') return undefined;
  const isAsked = scalarOf(get(await own('settings.json'), 'security', 'folderTrust', 'enabled')) !== false;
  return (
    !isAsked ||
    options.env.GEMINI_CLI_TRUST_WORKSPACE === 'true' ||
    geminiTrusts(await own('trustedFolders.json'), options)
  );
}
