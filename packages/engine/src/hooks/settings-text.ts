import { randomBytes } from 'node:crypto';
import type { HookClient } from '@census/config-parse/clients';
import { CensusError } from '@census/core';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { append, remove } from './json-edit.ts';
import { CLIENT_TIMEOUT_SECONDS, type HookScope, registrationOf } from './registrations.ts';

function refuse(text: string, offset: number, why: string): never {
  const lines = text.slice(0, offset).split('\n');
  const position = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  throw new CensusError('invalid_settings', `${why} at line ${position.line}`, position);
}

function parse(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0])
    refuse(text, errors[0].offset, `it is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  return root?.type === 'object' ? root : refuse(text, 0, 'an object was expected');
}

/** The container at a path. Of a repeated key the last counts, as it does for the client. */
function containerAt(text: string, path: string[]): Node | undefined {
  let node: Node | undefined = parse(text);
  for (const [depth, key] of path.entries()) {
    node = node?.children?.findLast((member) => member.children?.[0]?.value === key)?.children?.[1];
    const type = depth === 0 ? 'object' : 'array';
    if (node && node.type !== type) refuse(text, node.offset, `"${key}" is not an ${type}`);
  }
  return node;
}

function runsCensus(node: Node, client: HookClient): boolean {
  const command = findNodeAtLocation(node, ['command']) ?? findNodeAtLocation(node, ['bash']);
  const ours = new RegExp(`(census|dist[\\\\/]bin\\.js)\\S* hook ${client}( --[^;&|]*)?( \\|\\| exit 2)?$`);
  return typeof command?.value === 'string' && ours.test(command.value);
}

/** Our items under an event. Where a group also holds the user's hooks, only ours within it. */
function ownItems(text: string, client: HookClient, event: string): Node[] {
  return (containerAt(text, ['hooks', event])?.children ?? []).flatMap((item) => {
    const group = findNodeAtLocation(item, ['hooks'])?.children ?? [item];
    const own = group.filter((hook) => runsCensus(hook, client));
    return own.length > 0 && own.length === group.length ? [item] : own;
  });
}

function withoutItems(settings: string, client: HookClient, event: string): string {
  const [item] = ownItems(settings, client, event);
  return item ? withoutItems(remove(settings, item), client, event) : settings;
}

const eventsOf = (client: HookClient) =>
  Object.keys(registrationOf(client).items('', CLIENT_TIMEOUT_SECONDS));

export function hasHook(text: string, client: HookClient): boolean {
  return eventsOf(client).some((event) => ownItems(text, client, event).length > 0);
}

/** One of our hooks, as a settings file has it. */
export interface WrittenHook {
  event: string;
  matcher: string | undefined;
  /** Its own fields, such as `command`. */
  fields: Record<string, unknown>;
  /** The index of its group under the event, and its own in that group. */
  position: [number, number];
}

export function writtenHooks(text: string, client: HookClient): WrittenHook[] {
  return eventsOf(client).flatMap((event) =>
    (containerAt(text, ['hooks', event])?.children ?? []).flatMap((item, group) =>
      (findNodeAtLocation(item, ['hooks'])?.children ?? [item]).flatMap((hook, at): WrittenHook[] => {
        const matcher = findNodeAtLocation(item, ['matcher'])?.value;
        return runsCensus(hook, client)
          ? [{ event, matcher, fields: getNodeValue(hook), position: [group, at] }]
          : [];
      }),
    ),
  );
}

/** A project can switch off any Gemini hook whose name it knows, so an administrator's gets a random one. */
function withOwnName(item: object, settings: string): object {
  const { hooks } = item as { hooks: object[] };
  const name = /"(census-[0-9a-f]{16})"/.exec(settings)?.[1] ?? `census-${randomBytes(8).toString('hex')}`;
  return { ...item, hooks: hooks.map((hook) => ({ name, ...hook })) };
}

/** Adds the hook, or updates it. `added` names the keys that had to be made, such as `hooks.PreToolUse`. */
export function addHook(
  settings: string,
  client: HookClient,
  command: string,
  scope: HookScope,
): { text: string; added: string[] } {
  const { items, versioned } = registrationOf(client);
  const added: string[] = [];
  let text = settings;
  const ensure = (parent: string[], key: string, value: unknown) => {
    const container = containerAt(text, parent) as Node;
    if (findNodeAtLocation(container, [key])) return;
    text = append(text, container, value, key);
    added.push([...parent, key].join('.'));
  };
  if (versioned) ensure([], 'version', 1);
  ensure([], 'hooks', {});
  const isPinned = client === 'gemini' && scope === 'system';
  if (isPinned) {
    ensure([], 'hooksConfig', {});
    ensure(['hooksConfig'], 'enabled', true);
  }
  for (const [event, plain] of Object.entries(items(command, CLIENT_TIMEOUT_SECONDS))) {
    const item = isPinned ? withOwnName(plain, text) : plain;
    ensure(['hooks'], event, []);
    if (JSON.stringify(ownItems(text, client, event).map(getNodeValue)) === JSON.stringify([item])) continue;
    text = withoutItems(text, client, event);
    text = append(text, containerAt(text, ['hooks', event]) as Node, item);
  }
  return { text, added };
}

/** Removes the hook, and those of the `added` keys that nothing needs now. Null: any that it leaves empty. */
export function removeHook(settings: string, client: HookClient, added: string[] | null): string {
  let text = settings;
  const prune = (path: string[]) => {
    const node = containerAt(text, path);
    const blank = node && /^.\s*.$/.test(text.slice(node.offset, node.offset + node.length));
    if (blank && (added?.includes(path.join('.')) ?? true)) text = remove(text, node);
  };
  for (const event of eventsOf(client)) {
    text = withoutItems(text, client, event);
    prune(['hooks', event]);
  }
  const pin =
    added?.includes('hooksConfig.enabled') && findNodeAtLocation(parse(text), ['hooksConfig', 'enabled']);
  if (pin) text = remove(text, pin);
  if (added) prune(['hooksConfig']);
  prune(['hooks']);
  const root = parse(text);
  const version = registrationOf(client).versioned && findNodeAtLocation(root, ['version']);
  const unneeded = added?.includes('version') ?? root.children?.length === 1;
  return version && unneeded ? remove(text, version) : text;
}
