import type { ServerEntry } from '@census/core';
import { quoted } from '../../servers/report.ts';
import { get, membersOf, type Node, scalarOf } from '../../syntax/node.ts';
import { CLIENTS, ownFolder } from '../clients/index.ts';
import type { Disk } from '../disk.ts';
import type { Client, DiscoverOptions, LoadedConfig, Precedence } from '../types.ts';
import { claudeCodeRules } from './claude-code.ts';
import { codexRules } from './codex.ts';
import { copilotRules } from './copilot.ts';
import { geminiRules } from './gemini.ts';
import { mergeEntries, type Written } from './merge.ts';
import { opencodeRules } from './opencode.ts';
import type { LoadingRules, Surroundings } from './rules.ts';
import { warnOfSwitch } from './warn.ts';

/** Only for clients whose rules were seen at work. With any other, every definition of a name counts. */
const RULES: Partial<Record<Client, (surroundings: Surroundings) => LoadingRules>> = {
  'claude-code': claudeCodeRules,
  codex: codexRules,
  copilot: copilotRules,
  gemini: geminiRules,
  opencode: opencodeRules,
};

interface Loaded {
  options: DiscoverOptions;
  disk: Disk;
  /** The documents that were read, and the value of each entry. */
  roots: Map<string, Node | undefined>;
  nodes: Map<ServerEntry, Node>;
}

/** What became of the written entries, over all clients. */
interface Outcomes {
  started: Map<ServerEntry, Written['entry'][]>;
  idle: Map<ServerEntry, Precedence>;
}

const ALL_SWITCHES = ['disabled', 'enabled'];
const isSwitchedOff = (node: Node | undefined, fields: string[] = []) =>
  fields.some((field) => scalarOf(get(node, field)) === (field === 'disabled'));

/** The entries of a config that stand where the client looks for them. */
function placedIn(file: LoadedConfig, container: string, { roots }: Loaded): Set<number> {
  const root = roots.get(file.path);
  const projects = membersOf(get(root, 'projects')).map(({ value }) => value);
  const holders = [root, ...(file.scope === 'user' ? projects : [])];
  return new Set(holders.flatMap((holder) => membersOf(get(holder, container)).map(({ offset }) => offset)));
}

/** Entries that compete for one name, the weakest first. One that competes with none is a group by itself. */
function groupsOf(written: Written[], rules: LoadingRules, loaded: Loaded): Written[][] {
  const { container, rank, merges, namesPlugins } = rules;
  if (!container || !rank || loaded.options.paths?.length) return written.map((one) => [one]);
  const placed = new Map(
    [...new Set(written.map(({ file }) => file))].map((file) => [file, placedIn(file, container, loaded)]),
  );
  const groups = new Map<unknown, (Written & { rank: number })[]>();
  for (const one of written) {
    const { file, entry } = one;
    const own = rank(file, entry);
    const competes =
      own !== undefined &&
      placed.get(file)?.has(entry.location?.offset ?? -1) &&
      (merges || entry.command || entry.url);
    const key = competes ? JSON.stringify([namesPlugins && file.plugin, entry.alias]) : one;
    groups.set(key, [...(groups.get(key) ?? []), { ...one, rank: own ?? 0 }]);
  }
  return [...groups.values()].flatMap((group) => {
    const isClear = new Set(group.map((one) => one.rank)).size === group.length;
    return isClear ? [group.sort((a, b) => a.rank - b.rank)] : group.map((one) => [one]);
  });
}

function settleFor(
  client: Client,
  surroundings: Surroundings,
  loaded: Loaded,
  { started, idle }: Outcomes,
): void {
  const rules = RULES[client]?.(surroundings) ?? {};
  const { switches } = CLIENTS[client];
  const all = surroundings.files.flatMap((file) =>
    file.entries.map((entry): Written => ({ file, entry, node: loaded.nodes.get(entry) as Node })),
  );
  // Where entries are merged, a stronger one can switch a weaker one on again.
  const off = new Set(
    all.filter(
      ({ file, entry, node }) =>
        rules.isOff?.(file, entry) || (!rules.merges && isSwitchedOff(node, switches)),
    ),
  );
  for (const { entry } of off) idle.set(entry, {});
  for (const loads of rules.sessions ?? [() => true]) {
    const written = all.filter((one) => !off.has(one) && loads(one.file));
    for (const group of groupsOf(written, rules, loaded)) {
      const strongest = group.at(-1) as Written;
      const { holder, merged } =
        rules.merges && group.length > 1 ? mergeEntries(group) : { holder: strongest, merged: strongest };
      for (const { entry } of group)
        idle.set(entry, entry === holder.entry ? {} : { shadowedBy: holder.file.path });
      if (!isSwitchedOff(merged.node, switches))
        started.set(holder.entry, [...(started.get(holder.entry) ?? []), merged.entry]);
    }
  }
}

function settled(
  file: LoadedConfig,
  entry: ServerEntry,
  { started, idle }: Outcomes,
  { nodes }: Loaded,
): Written['entry'][] {
  const launches = started.get(entry);
  if (!launches) return [{ ...entry, disabled: true, ...(idle.get(entry) ?? { notLoaded: true }) }];
  if (!launches[0]?.mergedFrom && isSwitchedOff(nodes.get(entry), ALL_SWITCHES)) {
    const name = file.client && CLIENTS[file.client].name;
    warnOfSwitch(file, entry, `${quoted(entry.alias)} is switched off by a field that ${name} does not read`);
  }
  const distinct = new Map(
    launches.map((one) => [JSON.stringify([one.url, one.command, one.args, one.envNames]), one]),
  );
  return [...distinct.values()].map((one) => ({ ...one, disabled: false }));
}

/** Makes each config's entries say what its clients would start: merged, and `disabled` unless one would. */
export function settleEntries(configs: LoadedConfig[], loaded: Loaded): void {
  const { options, disk, roots } = loaded;
  const personal = options.scope !== 'project' && !options.paths?.length;
  const read = (path: string): Node | undefined => {
    if (!roots.has(path)) roots.set(path, path.endsWith('.json') ? disk.readSettings(path) : undefined);
    return roots.get(path);
  };
  // A file that several clients share is judged for its first, and for any other that is in use here.
  const isInUse = (client: Client) =>
    configs.some((file) => file.client === client) ||
    (personal && CLIENTS[client].own !== undefined && disk.stat(ownFolder(client, options)) !== undefined);
  const outcomes: Outcomes = { started: new Map(), idle: new Map() };
  for (const client of [...new Set(configs.flatMap(({ clients }) => clients))].filter(isInUse)) {
    const files = configs.filter(({ clients }) => clients.includes(client));
    settleFor(client, { options, files, personal, read }, loaded, outcomes);
  }
  for (const file of configs.filter(({ client }) => client))
    file.entries = file.entries.flatMap((entry) => settled(file, entry, outcomes, loaded));
}
