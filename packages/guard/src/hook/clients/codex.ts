import { afterPrefix, NOT_WORD_OR_DASH, spellings } from '../names.ts';
import {
  type HookEvent,
  inputOf,
  type Payload,
  type Protocol,
  readNamedEvent,
  type ServerTest,
} from '../protocol.ts';
import type { ServerVerdict } from '../verdicts.ts';
import { ANSWERS, EVENTS } from './claude-code.ts';

// Some versions keep a dash and others replace it. The prefix is not doubled, and nor is the separator.
const prefixes = (alias: string) =>
  spellings(alias, NOT_WORD_OR_DASH, /\W/gu).flatMap((name) => [
    `mcp__${name}__`,
    `${(name.startsWith('mcp__') ? name : `mcp__${name}`).replace(/_+$/, '')}__`,
  ]);

// A long or clashing name is cut short and given a hash.
const HASHED = /^(mcp__.{1,128}?)_?[0-9a-f]{12,40}(?:__|$)/;

function readCall(tool: string, payload: Payload): HookEvent {
  const owner = /^(?:read|list)_mcp_resource/.test(tool) && inputOf(payload, 'server');
  if (owner) return { kind: 'call', tests: [({ alias }) => alias === owner] };
  if (!tool.startsWith('mcp__')) return { kind: 'other' };
  const toolOf = ({ alias }: ServerVerdict) => afterPrefix(tool, prefixes(alias));
  const tests: ServerTest[] = [(server) => toolOf(server) !== undefined];
  const stem = HASHED.exec(tool)?.[1];
  if (!stem) return { kind: 'call', tests, toolOf };
  tests.push(({ alias }) => prefixes(alias).some((prefix) => prefix.startsWith(stem)));
  return { kind: 'call', tests };
}

export const codex: Protocol = {
  ...ANSWERS,
  read: (payload) => readNamedEvent(payload, EVENTS, (tool) => readCall(tool, payload)),
};
