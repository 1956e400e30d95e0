import { afterPrefix, NOT_WORD_OR_DASH, spellings } from '../names.ts';
import { type HookEvent, type Protocol, readNamedEvent, type ServerTest, textOf } from '../protocol.ts';
import type { ServerVerdict } from '../verdicts.ts';
import { EVENTS } from './claude-code.ts';

const LONGEST_NAME = 64;
const NOT_ASCII = /[\u0080-\uffff]/;

function prefixesOf(alias: string): string[] {
  const address = `http://${alias.replace(/[^\w\u0080-\uffff-]/g, '-')}`;
  const punycode = NOT_ASCII.test(alias) && URL.canParse(address) ? [new URL(address).hostname] : [];
  const names = [...spellings(alias, NOT_WORD_OR_DASH), alias.replace(NOT_WORD_OR_DASH, '-'), ...punycode];
  return names.filter(Boolean).map((name) => `${name}-`);
}

function readCall(tool: string): HookEvent {
  const isCut = tool.length >= LONGEST_NAME;
  // The hook also sees Copilot's own tools. Only an MCP tool is called `<alias>-<tool>`.
  if (!tool.includes('-') && !isCut) return { kind: 'other' };
  const toolOf = ({ alias }: ServerVerdict) => afterPrefix(tool, prefixesOf(alias));
  // Names that clash end in a number.
  const stem = tool.replace(/\d{1,4}$/, '');
  const tests: ServerTest[] = [
    (server) =>
      toolOf(server) !== undefined ||
      (isCut && prefixesOf(server.alias).some((prefix) => prefix.startsWith(stem))),
    // Node folds some characters that Copilot encodes as they are.
    ({ alias }) => tool.startsWith('xn--') && NOT_ASCII.test(alias),
  ];
  const isPlain = !isCut && !tool.includes('xn--');
  return { kind: 'call', tests, ...(isPlain && { toolOf }), builtin: tool.startsWith('github-mcp-server-') };
}

export const copilot: Protocol = {
  read(payload) {
    // Registered under a PascalCase event name, a hook gets Claude Code's field names.
    if (payload.hook_event_name) return readNamedEvent(payload, EVENTS, readCall);
    const tool = textOf(payload.toolName);
    if (tool) return 'toolResult' in payload ? { kind: 'other' } : readCall(tool);
    if ('source' in payload) return { kind: 'start' };
    return 'timestamp' in payload ? { kind: 'other' } : null;
  },
  deny: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
  notice: (text) => ({ additionalContext: text }),
  progress: (message) => ({ type: 'progress', message }),
  silence: '',
};
