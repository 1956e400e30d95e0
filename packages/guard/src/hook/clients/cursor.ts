import { fitsPieces, flatten } from '../names.ts';
import { type HookEvent, type Payload, type Protocol, readNamedEvent, textOf } from '../protocol.ts';

// The tool's name is bare, so the server is known only by its URL or command line.
function readCall(payload: Payload): HookEvent {
  const written = textOf(payload.url) ?? textOf(payload.command) ?? '';
  const address = flatten(written);
  return {
    kind: 'call',
    toolOf: () => textOf(payload.tool_name),
    tests: [
      // An entry that is nothing but a variable fits any call, so it is tried last.
      ({ addresses }) => addresses.some((pieces) => pieces.some(Boolean) && fitsPieces(pieces, address)),
      ({ alias }) => alias === written,
      ({ addresses }) => addresses.some((pieces) => fitsPieces(pieces, address)),
    ],
  };
}

export const cursor: Protocol = {
  read: (payload) =>
    readNamedEvent(payload, { start: 'sessionStart', call: 'beforeMCPExecution' }, () => readCall(payload)),
  deny: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
  notice: (text) => ({ additional_context: text }),
  silence: '',
};
