// The allow and deny lists that clients enforce themselves, before they start a server.
import type { Client } from '@census/config-parse/clients';
import { MASK, printableJson } from '@census/core';

/** A server as its config has it, with any guard. What may be a secret is masked. */
export interface ListedServer {
  alias: string;
  url?: string | undefined;
  words: string[];
}

export interface Lists {
  /** Undefined where neither a lock nor `allow_only` says what may run. */
  allowed: ListedServer[] | undefined;
  /** All that are not BLOCK. */
  harmless: ListedServer[];
  denied: ListedServer[];
  /** The policy's deny patterns. */
  patterns: string[];
}

export interface Written {
  text: string;
  /** What the format cannot express. */
  limits: string[];
}

interface Format {
  /** Where the text belongs, in the client's system folder. */
  file: string;
  write(lists: Lists): Written;
}

const isExact = ({ url, words }: ListedServer) => !(url ?? words.join()).includes(MASK);
const namesOf = (servers: ListedServer[]) => [...new Set(servers.map(({ alias }) => alias))];
const distinct = <T>(items: T[]) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

const unexpressed = (patterns: string[]) =>
  patterns.length > 0
    ? [
        `These deny patterns cannot be expressed, so only the servers that they match now are left out: ${patterns.join(', ')}.`,
      ]
    : [];

/** A name that a harmless server has too cannot be denied. */
function deniedNames({ denied, harmless }: Lists): { names: string[]; limits: string[] } {
  const shared = namesOf(denied).filter((alias) => namesOf(harmless).includes(alias));
  return {
    names: namesOf(denied).filter((alias) => !shared.includes(alias)),
    limits: [
      'This list holds names only. Whoever writes a config can give any server an allowed name.',
      ...shared.map(
        (alias) => `${JSON.stringify(alias)} names both a BLOCK and another server, so it is not denied.`,
      ),
    ],
  };
}

function urlRules(pattern: string): string[] {
  const [, kind, glob = ''] = /^(host|url):(.*)$/s.exec(pattern) ?? [];
  if (kind === 'host')
    return ['https', 'http'].flatMap((scheme) => [`${scheme}://${glob}/*`, `${scheme}://${glob}:*/*`]);
  return kind ? [glob] : [];
}

/** Claude Code's format, which Copilot took over. */
function byLaunch({ allowed, denied, patterns }: Lists): Written {
  const ruleOf = ({ url, words }: ListedServer) =>
    url ? { serverUrl: url.replaceAll(MASK, '*') } : { serverCommand: words };
  const hidden = (allowed ?? []).filter((server) => !server.url && !isExact(server));
  const exactCommands = patterns.flatMap((pattern) => /^command:([^*]+)$/.exec(pattern)?.[1] ?? []);
  const lists = {
    allowedMcpServers: allowed && distinct(allowed.filter((server) => !hidden.includes(server)).map(ruleOf)),
    deniedMcpServers: distinct([
      ...denied.map((server) =>
        server.url || isExact(server) ? ruleOf(server) : { serverName: server.alias },
      ),
      ...exactCommands.map((line) => ({ serverCommand: line.split(' ') })),
      ...patterns.flatMap(urlRules).map((serverUrl) => ({ serverUrl })),
    ]),
  };
  const limits = [
    'A command must match word for word, so export again after each change of a version or an argument.',
    ...unexpressed(patterns.filter((pattern) => !/^(?:host:|url:|command:[^*]+$)/.test(pattern))),
    ...namesOf(hidden).map(
      (alias) =>
        `${JSON.stringify(alias)} may have a secret among its arguments, so it is not allowed yet. Add it by hand.`,
    ),
  ];
  return { text: printableJson(lists), limits };
}

function codexRule(server: ListedServer): string {
  const [executable, ...args] = server.words;
  const regex = (text: string) =>
    text
      .split(MASK)
      .map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join('.*');
  const matcher = (text: string) =>
    text.includes(MASK)
      ? `{ match = "regex", expression = ${printableJson(regex(text))} }`
      : `{ match = "exact", value = ${printableJson(text)} }`;
  const identity = server.url
    ? `url = ${isExact(server) ? printableJson(server.url) : matcher(server.url)}`
    : `command = { executable = ${printableJson(executable)}, args = [${args.map(matcher).join(', ')}] }`;
  return `\n[mcp_servers.${printableJson(server.alias)}.identity]\n${identity}\n`;
}

function codex({ harmless, allowed = harmless, patterns }: Lists): Written {
  const rules = namesOf(allowed).map((name) =>
    codexRule(allowed.find(({ alias }) => alias === name) as ListedServer),
  );
  const limits = [
    'Codex has no deny list. It starts only the servers that are listed, each under its name.',
    ...unexpressed(patterns),
  ];
  return { text: `[mcp_servers]\n${rules.join('')}`.trimEnd(), limits };
}

function gemini(lists: Lists): Written {
  const { names, limits } = deniedNames(lists);
  const allowed = lists.allowed?.length ? namesOf(lists.allowed) : undefined;
  const empty =
    lists.allowed?.length === 0
      ? ['No server is approved, and an empty allow list would allow every server.']
      : [];
  return {
    text: printableJson({ mcp: { allowed, excluded: names } }),
    limits: [...limits, ...empty, ...unexpressed(lists.patterns)],
  };
}

function opencode(lists: Lists): Written {
  const { names, limits } = deniedNames(lists);
  const mcp = Object.fromEntries(names.map((name) => [name, { enabled: false }]));
  return {
    text: printableJson({ mcp }),
    limits: ['OpenCode has no allow list.', ...limits, ...unexpressed(lists.patterns)],
  };
}

export const FORMATS: Partial<Record<Client, Format>> = {
  'claude-code': { file: 'managed-settings.json', write: byLaunch },
  copilot: { file: 'managed-settings.json', write: byLaunch },
  codex: { file: 'requirements.toml', write: codex },
  gemini: { file: 'settings.json', write: gemini },
  opencode: { file: 'opencode.json', write: opencode },
};
