import { type ServerEntry, searchesProject } from '@census/core';
import { MAX_LAUNCH_LENGTH, tooLarge } from '../limits.ts';
import { get, itemsOf, membersOf, type Node, type Range, scalarOf, stringOf } from '../syntax/node.ts';
import { COMMAND_KEYS, ENV_KEYS, fieldsOf, partsOf, URL_KEYS } from './fields.ts';
import { quoted, type Report } from './report.ts';
import { envOf, headersOf } from './settings.ts';

/** An entry, and the value that it was read from. */
export interface Server {
  entry: ServerEntry;
  node: Node;
}

const LAUNCH_KEYS = new Set([
  ...URL_KEYS,
  ...COMMAND_KEYS,
  ...ENV_KEYS,
  'args',
  'type',
  'disabled',
  'enabled',
]);
const BARE_KEYS = new Set(['url', 'command', 'args', 'type']);
const BUILTIN_TYPES = new Set(['builtin', 'platform', 'frontend']);

type Complain = (at: Range, fault: string) => void;

const textOf = (node: Node): string => String(scalarOf(node));

const namesOf = (pairs: [string, string][]): string[] => [...new Set(pairs.map(([name]) => name))];

export function readServer(alias: string, at: Range, node: Node, report: Report): Server {
  const complain: Complain = (range, fault) =>
    report.warn('malformed_entry', range, `In ${quoted(alias)}, ${fault}.`);
  report.withoutOverridden(membersOf(node), 'duplicate_key', (key) => LAUNCH_KEYS.has(key));
  const parts = partsOf(node);
  const url = readUrl(parts, complain);
  const [command, ...leading] = readCommand(parts, complain);
  const args = [...leading, ...readArgs(parts, complain)];
  const type = fieldsOf(parts, ['type', 'transportType', 'transport']).map(stringOf).find(Boolean);
  const isBare = parts.length === 1 && membersOf(node).every(({ key }) => BARE_KEYS.has(key));
  const env = isBare ? [] : envOf(parts);
  const entry: ServerEntry = {
    alias,
    args: args.map(textOf),
    disabled: scalarOf(get(node, 'disabled')) === true || scalarOf(get(node, 'enabled')) === false,
    envNames: namesOf(env),
    headerNames: isBare ? [] : namesOf(headersOf(parts)),
  };
  if (url) entry.url = textOf(url);
  if (command) entry.command = textOf(command);
  if (type) entry.type = type;
  if (type && !url && !command && BUILTIN_TYPES.has(type)) entry.builtin = true;
  if (env.some(([name, value]) => name.toUpperCase() === 'PATH' && searchesProject(value)))
    entry.projectInPath = true;
  const [cwd, envFile] = [stringOf(fieldsOf(parts, ['cwd'])[0]), stringOf(get(node, 'envFile'))];
  if (cwd) entry.cwd = cwd;
  if (envFile) entry.envFile = envFile;
  checkLimits(entry, at, report);
  const helper = get(node, 'headersHelper');
  if (helper)
    report.warn(
      'command_not_audited',
      helper,
      `${quoted(alias)} also runs a headersHelper command, which was not audited.`,
    );
  if (at.offset >= 0) {
    entry.location = {
      ...report.spanOf(at),
      ...(url && { url: report.spanOf(url) }),
      ...(command && { command: report.spanOf(command) }),
      args: args.map((arg) => report.spanOf(arg)),
    };
  }
  return { entry, node };
}

function checkLimits(
  { url = '', command = '', args, envNames, headerNames }: ServerEntry,
  at: Range,
  report: Report,
): void {
  const length = args.reduce((sum, arg) => sum + arg.length + 1, url.length + command.length);
  if (length > MAX_LAUNCH_LENGTH)
    throw tooLarge(`one launch is over ${MAX_LAUNCH_LENGTH / 1024} KB long`, report.positionOf(at));
  report.count(args.length + envNames.length + headerNames.length + Math.floor(length / 16));
}

function readUrl(parts: Node[], complain: Complain): Node | undefined {
  const fields = fieldsOf(parts, URL_KEYS);
  const url = fields.find(stringOf);
  for (const field of fields) {
    const text = stringOf(field);
    if (text === undefined) complain(field, 'the URL is not text, and was not read');
    else if (text && text !== stringOf(url)) complain(field, 'this second URL was not read');
  }
  return url;
}

/** The program and, where `command` is a list, its arguments. */
function readCommand(parts: Node[], complain: Complain): Node[] {
  const field = fieldsOf(parts, COMMAND_KEYS)[0];
  const command = field?.type === 'object' ? (get(field, 'path') ?? field) : field;
  if (!command) return [];
  if (command.type === 'array') return scalarsOf(command, complain);
  if (stringOf(command) === undefined) complain(command, 'the command is not text, and was not read');
  return stringOf(command) ? [command] : [];
}

function readArgs(parts: Node[], complain: Complain): Node[] {
  const args = fieldsOf(parts, ['args'])[0];
  if (!args) return [];
  if (args.type === 'array') return scalarsOf(args, complain);
  complain(
    args,
    `args should be a list; it was ${args.type === 'scalar' ? 'read as one argument' : 'not read'}`,
  );
  return args.type === 'scalar' ? [args] : [];
}

function scalarsOf(list: Node, complain: Complain): Node[] {
  return itemsOf(list).filter((item) => {
    const isText = item.type === 'scalar' && item.value !== null;
    if (!isText) complain(item, 'an argument is not text, and was not read');
    return isText;
  });
}
