import { type Fact, type Selection, sha256 } from '@census/core';

/**
 * A tree's key has three words: what was asked for, the Node or Python, and the other settings. Those may name
 * private scopes, so only their digest is kept.
 */
export function treeKey(wanted: string, { node, npm: _, python, ...others }: Selection): string {
  const set = Object.entries(others).filter(([, value]) => value !== undefined);
  const settings = set.length > 0 ? sha256(JSON.stringify(set.sort())).slice(-12) : 'plain';
  return `${wanted.replaceAll(' ', '') || '*'} ${node ?? python ?? 'every'} ${settings}`;
}

/** A tree that was cut short at a private package must not take the place of the whole one, which others use. */
export const cutShort = (key: string): string => `${key} private`;

/** What a key says, if that is all it takes to resolve the tree again. */
export function readTreeKey(
  kind: 'npm' | 'pypi',
  key: string,
): { wanted: string; selection: Selection } | undefined {
  const [wanted = '', runtime, settings, cut] = key.split(' ');
  if (settings !== 'plain' || cut) return undefined;
  const selection = runtime === 'every' ? {} : { [kind === 'npm' ? 'node' : 'python']: runtime };
  return { wanted: wanted === '*' ? '' : wanted, selection };
}

/** The stored trees that come nearest to the one with this key, as when a snapshot is from another machine. */
export function nearestTrees(trees: Fact<'tree'>[], key: string): Fact<'tree'>[] {
  const [wanted, runtime = '', settings] = key.split(' ');
  const wordsOf = (tree: Fact<'tree'>) => tree.key.split(' ');
  const alike = trees.filter((tree) => wordsOf(tree)[0] === wanted && wordsOf(tree)[2] === settings);
  const line = runtime.startsWith('3.') ? runtime : runtime.split('.')[0];
  const sameLine = alike.filter((tree) => `${wordsOf(tree)[1]}.`.startsWith(`${line}.`));
  return [alike.filter((tree) => tree.key === key), sameLine, alike].find((found) => found.length > 0) ?? [];
}
