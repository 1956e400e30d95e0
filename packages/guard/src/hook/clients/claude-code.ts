import { afterPrefix, NOT_WORD_OR_DASH, spellings } from '../names.ts';
import {
  type HookEvent,
  inputOf,
  isObject,
  type Payload,
  type Protocol,
  readNamedEvent,
  type ServerTest,
  textOf,
} from '../protocol.ts';
import type { ServerVerdict } from '../verdicts.ts';

export const EVENTS = { start: 'SessionStart', call: 'PreToolUse' };

/** What Claude Code calls a server from its command line, and a connector. */
const FROM_NO_CONFIG = ['dynamic', 'claudeai'];

const nameOf = ({ alias, pluginName }: ServerVerdict) =>
  pluginName ? `plugin:${pluginName}:${alias}` : alias;

function prefixesOf(server: ServerVerdict): string[] {
  const names = spellings(nameOf(server), NOT_WORD_OR_DASH);
  const collapsed = names.map((name) => name.replace(/_+/g, '_').replace(/^_|_$/g, ''));
  return [...names, ...(server.alias.startsWith('claude.ai ') ? collapsed : [])].map(
    (name) => `mcp__${name}__`,
  );
}

function readCall(tool: string, payload: Payload): HookEvent {
  const skill = tool === 'Skill' && inputOf(payload, 'skill');
  if (skill) return { kind: 'skill', name: skill };
  const owner = /^(?:Read|List)McpResource/.test(tool) && inputOf(payload, 'server');
  if (owner) return { kind: 'call', tests: [(server) => nameOf(server) === owner] };
  if (!tool.startsWith('mcp__')) return { kind: 'other' };
  const toolOf = (server: ServerVerdict) => afterPrefix(tool, prefixesOf(server));
  // A plugin that was loaded from the project's own folder may go by any name.
  const inPlugin: ServerTest = ({ alias, plugin }) =>
    plugin &&
    tool.startsWith('mcp__plugin_') &&
    spellings(alias, NOT_WORD_OR_DASH).some((name) => tool.includes(`_${name}__`));
  const { name, source } = isObject(payload.mcp_server) ? payload.mcp_server : {};
  if (!textOf(name))
    return { kind: 'call', tests: [(server) => toolOf(server) !== undefined, inPlugin], toolOf };
  const named: ServerTest = (server) => nameOf(server) === name;
  const tests = [(server: ServerVerdict) => named(server) && server.source === source, named, inPlugin];
  return { kind: 'call', tests, toolOf, unconfigured: FROM_NO_CONFIG.includes(source as string) };
}

/** Codex took these answers over. */
export const ANSWERS: Omit<Protocol, 'read'> = {
  deny: (reason) => ({
    hookSpecificOutput: {
      hookEventName: EVENTS.call,
      permissionDecision: 'deny',
      permissionDecisionReason: reason,
    },
  }),
  notice: (text) => ({
    systemMessage: text,
    hookSpecificOutput: { hookEventName: EVENTS.start, additionalContext: text },
  }),
  warning: (text) => ({ systemMessage: text }),
  silence: '',
};

export const claudeCode: Protocol = {
  ...ANSWERS,
  read: (payload) => readNamedEvent(payload, EVENTS, (tool) => readCall(tool, payload)),
  projectVariable: 'CLAUDE_PROJECT_DIR',
};
