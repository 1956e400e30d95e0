import type { ServerEntry } from '@census/core';
import { readServer } from '../../servers/entry.ts';
import { COMMAND_KEYS, URL_KEYS } from '../../servers/fields.ts';
import { Report } from '../../servers/report.ts';
import { get, membersOf, NOWHERE, type Node } from '../../syntax/node.ts';
import type { LoadedConfig, Precedence } from '../types.ts';

/** An entry as it is written in one config. */
export interface Written {
  file: LoadedConfig;
  entry: ServerEntry & Precedence;
  node: Node;
}

/** Objects are merged key by key. Any other value replaces the weaker one. */
function mergeNodes(weak: Node | undefined, strong: Node): Node {
  if (weak?.type !== 'object' || strong.type !== 'object') return strong;
  const members = new Map(membersOf(weak).map((member) => [member.key, member]));
  for (const member of strong.members())
    members.set(member.key, { ...member, value: mergeNodes(members.get(member.key)?.value, member.value) });
  const merged = [...members.values()];
  return { ...strong, members: () => merged };
}

/** What layers, the weakest first, say together. It stands in the strongest that has a say in the launch. */
export function mergeEntries(layers: Written[]): { holder: Written; merged: Written } {
  const decides = ({ node }: Written) => [...COMMAND_KEYS, ...URL_KEYS, 'args'].some((key) => get(node, key));
  const holder = (layers.findLast(decides) ?? layers.at(-1)) as Written;
  const node = layers.map((layer) => layer.node).reduce(mergeNodes);
  const { entry } = readServer(holder.entry.alias, NOWHERE, node, new Report(''));
  const { location } = holder.entry;
  if (location)
    entry.location = { ...location, args: entry.args.length === location.args.length ? location.args : [] };
  const mergedFrom = layers.filter((layer) => layer !== holder).map(({ file }) => file.path);
  return { holder, merged: { file: holder.file, entry: { ...entry, mergedFrom }, node } };
}
