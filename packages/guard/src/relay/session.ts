import { isObject } from '../hook/protocol.ts';
import type { Approvals } from './approvals.ts';
import { createGate, type Gate } from './gate.ts';
import { outlineOf } from './outline.ts';
import { createOwnRequests } from './own-requests.ts';
import { envelopeOf, isAmbiguous, type Message, mayMatter, parseLine, part, toLine } from './wire.ts';

// A model reads these, so they do not even repeat the tool's name.
const NOT_APPROVED =
  'Census guard refused this call: the tool is new or changed, or is not in census.lock. The user can review it with `census check` and accept it with `census lock`.';
const NOT_LISTED =
  'Census guard refused this call: the server did not list its tools, so they could not be compared with census.lock.';
const PROMPT_NOT_APPROVED =
  'Census guard refused this prompt: it is new or changed, or is not in census.lock. The user can review it with `census check` and accept it with `census lock`.';

const INVALID_PARAMS = -32602;
const LIST_CHANGED = 'notifications/tools/list_changed';

type Line = Buffer | string;

export interface SessionOptions {
  approvals: Approvals;
  toServer(line: Line): void;
  toClient(line: Line): void;
  log(line: string): void;
  listTimeoutMs: number;
  /** Why the server could not be reached just now, in our own words. */
  trouble?: (() => string | undefined) | undefined;
}

/** One conversation. What needs no change is passed on as the bytes that came. */
export interface Session {
  fromClient(line: Buffer): void;
  fromServer(line: Buffer): void;
  approvalsChanged(): void;
  /** Resolves once no call is held back. */
  settled(): Promise<void>;
  hasOpenCalls(): boolean;
}

function refusal(call: Message, text: string): Message {
  const result = { content: [{ type: 'text', text }], isError: true };
  return {
    jsonrpc: '2.0',
    id: call.id,
    result: envelopeOf(call) ? { resultType: 'complete', ...result } : result,
  };
}

const toolOf = (call: Message) => part(call, 'params').name;

/** A large message without its long strings, unless a parser might read it otherwise. */
function outlined(line: Buffer): Message | undefined {
  const text = outlineOf(line);
  const value = text === undefined || isAmbiguous(text) ? undefined : parseLine(text);
  return isObject(value) ? value : undefined;
}

export function createSession({
  approvals,
  toServer,
  toClient,
  log,
  listTimeoutMs,
  trouble,
}: SessionOptions): Session {
  const own = createOwnRequests(toServer, listTimeoutMs, () => gate.forget());
  const gate: Gate = createGate(approvals, own, log);
  const openCalls = new Set<unknown>();
  let held: { call: Message; line: Line }[] = [];
  let announcesChanges = false;
  let verifying: Promise<void> | null = null;

  const notListed = () => [NOT_LISTED, trouble?.()].filter(Boolean).join(' ');

  function forward(call: Message, line: Line): void {
    if ('id' in call) openCalls.add(call.id);
    toServer(line);
  }

  function release(listed: boolean): void {
    verifying = null;
    for (const { call, line } of held.splice(0)) {
      openCalls.delete(call.id);
      if (gate.isVerified(toolOf(call))) forward(call, line);
      else if ('id' in call) toClient(toLine(refusal(call, listed ? NOT_APPROVED : notListed())));
    }
  }

  /** False if the message was a call that has to wait for a listing, or asks for a prompt that is withheld. */
  function mayPass(message: Message): boolean {
    const { method } = message;
    if (method === 'notifications/cancelled') {
      const { requestId } = part(message, 'params');
      held = held.filter(({ call }) => call.id !== requestId);
      openCalls.delete(requestId);
    }
    if (method === 'prompts/get') return gate.mayGetPrompt(toolOf(message));
    if (method !== 'tools/call' && method !== 'tools/list') return true;
    const envelope = envelopeOf(message);
    if (envelope) own.subscribe(envelope);
    if (method === 'tools/list') return true;
    if (held.length > 0 || !gate.isVerified(toolOf(message))) return false;
    if ('id' in message) openCalls.add(message.id);
    return true;
  }

  function hold(call: Message, line: Line): void {
    if (call.method === 'prompts/get') {
      toClient(
        toLine({
          jsonrpc: '2.0',
          id: call.id,
          error: { code: INVALID_PARAMS, message: PROMPT_NOT_APPROVED },
        }),
      );
      return;
    }
    held.push({ call, line });
    verifying ??= gate.verify(envelopeOf(call)).then(release, () => release(false));
  }

  /** The message as the client may see it, or undefined. */
  function screen(message: unknown): unknown {
    if (!isObject(message)) return message;
    if (message.method === LIST_CHANGED) gate.forget();
    const { protocolVersion, ...handshake } = part(message, 'result');
    if (protocolVersion)
      announcesChanges = part(part(handshake, 'capabilities'), 'tools').listChanged === true;
    if (own.claim(message)) return undefined;
    if (!('method' in message) && openCalls.delete(message.id)) return message;
    // Any other result is screened, whatever its id: clients take "1" for 1, and an answer may come early.
    let screened = message;
    for (const key of Object.keys(message).filter((name) => /^result$/iu.test(name))) {
      const result = message[key];
      const approved = isObject(result) ? gate.screen(result) : result;
      if (approved !== result) screened = { ...screened, [key]: approved };
    }
    return screened;
  }

  return {
    fromClient(line) {
      const brief = outlined(line);
      if (brief?.method === 'tools/call' && toolOf(brief) !== '' && brief.id !== '') {
        if (mayPass(brief)) toServer(line);
        else hold(brief, line);
        return;
      }
      const text = line.toString();
      const value = parseLine(text);
      if (value === undefined && mayMatter(text)) {
        // A more lenient server might find a call in it.
        toClient(toLine({ jsonrpc: '2.0', id: null, error: { code: -32700, message: 'Parse error' } }));
      } else if (Array.isArray(value)) {
        const waiting = value.filter((item) => isObject(item) && !mayPass(item));
        const rest = value.filter((item) => !waiting.includes(item));
        if (waiting.length === 0) toServer(line);
        else if (rest.length > 0) toServer(toLine(rest));
        for (const call of waiting) hold(call, toLine(call));
      } else if (!isObject(value) || mayPass(value)) toServer(line);
      else hold(value, line);
    },
    fromServer(line) {
      const brief = outlined(line);
      if (brief && !('method' in brief) && brief.id !== '' && openCalls.delete(brief.id))
        return toClient(line);
      const text = line.toString();
      const value = parseLine(text);
      if (typeof value !== 'object') {
        // A client that reads JSON as a stream would join such lines into one message.
        if (/["{]/.test(text) && mayMatter(text)) log('dropped a line from the server that is no message.');
        else toClient(line);
        return;
      }
      const messages: unknown[] = Array.isArray(value) ? value : [value];
      const screened = messages.map(screen);
      const kept = screened.filter((message) => message !== undefined);
      const untouched = screened.every((message, index) => message === messages[index]);
      if (untouched && !isAmbiguous(text)) toClient(line);
      else if (kept.length > 0) toClient(toLine(Array.isArray(value) ? kept : kept[0]));
    },
    approvalsChanged() {
      gate.forget();
      // Only the older protocol lets a server say this unasked.
      if (announcesChanges) toClient(toLine({ jsonrpc: '2.0', method: LIST_CHANGED }));
    },
    settled: async () => void (await verifying),
    hasOpenCalls: () => openCalls.size > 0,
  };
}
