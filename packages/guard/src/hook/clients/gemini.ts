import { spellings } from '../names.ts';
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
import { ANSWERS } from './claude-code.ts';

function readCall(tool: string, payload: Payload): HookEvent {
  const context = isObject(payload.mcp_context) ? payload.mcp_context : {};
  const serverName =
    textOf(context.server_name) ?? (tool === 'list_mcp_resources' && inputOf(payload, 'serverName'));
  if (serverName)
    return {
      kind: 'call',
      tests: [({ alias }) => alias === serverName],
      toolOf: () => textOf(context.tool_name),
    };
  const uri = tool === 'read_mcp_resource' && inputOf(payload, 'uri');
  // Any server may answer for an address without an alias before it.
  if (uri)
    return { kind: 'call', tests: [({ alias }) => uri.startsWith(`${alias}:`), ({ disabled }) => !disabled] };
  if (!tool.startsWith('mcp_')) return { kind: 'other' };
  // A long name loses its middle.
  const head = tool.includes('...') ? tool.slice(0, tool.indexOf('...')) : null;
  const named: ServerTest = ({ alias }) =>
    spellings(alias, /[^\w.:-]/gu)
      .map((name) => `mcp_${name}_`)
      .some((prefix) => tool.startsWith(prefix) || (head !== null && prefix.startsWith(head)));
  return { kind: 'call', tests: [named] };
}

export const gemini: Protocol = {
  ...ANSWERS,
  read: (payload) =>
    readNamedEvent(payload, { start: 'SessionStart', call: 'BeforeTool' }, (tool) => readCall(tool, payload)),
  projectVariable: 'GEMINI_PROJECT_DIR',
  deny: (reason) => ({ decision: 'deny', reason }),
  // With nothing on stdout, Gemini CLI would read stderr as the answer.
  silence: '{}',
};
