import type { ServerVerdict } from './verdicts.ts';

export type Payload = Record<string, unknown>;

/** Says whether a configured server may be the one that a call goes to. */
export type ServerTest = (server: ServerVerdict) => boolean;

export type HookEvent =
  | { kind: 'start' }
  | {
      kind: 'call';
      /** The first of these that any server passes decides. */
      tests: ServerTest[];
      /** The tool's name as the client spells it, were this its server. None for a resource, or a name cut short. */
      toolOf?(server: ServerVerdict): string | undefined;
      builtin?: boolean;
      /** The client says that the server is from no config, whatever its name. */
      unconfigured?: boolean;
    }
  | { kind: 'skill'; name: string }
  /** Another event, or a call to one of the client's own tools. */
  | { kind: 'other' };

export type CallEvent = Extract<HookEvent, { kind: 'call' }>;

/** How one client talks to a hook. No answer here allows a call: that would skip the user's own prompt. */
export interface Protocol {
  /** Null for a payload that is not of this client. */
  read(payload: Payload): HookEvent | null;
  /** The variable that names the project, since `cwd` follows the agent around. */
  projectVariable?: string;
  deny(reason: string): object;
  notice(text: string): object;
  /** Shows the user a line without deciding anything, where the client can. */
  warning?(text: string): object;
  /** Shows the user a notice, where `notice` reaches only the model. */
  progress?(text: string): object;
  /** What to print for "no opinion". */
  silence: string;
}

export function isObject(value: unknown): value is Payload {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A text among the arguments of the call. */
export function inputOf({ tool_input: input }: Payload, key: string): string | undefined {
  return isObject(input) ? textOf(input[key]) : undefined;
}

/** Reads the payloads that name their event in `hook_event_name` and their tool in `tool_name`. */
export function readNamedEvent(
  payload: Payload,
  names: { start: string; call: string },
  readCall: (tool: string) => HookEvent,
): HookEvent | null {
  const tool = textOf(payload.tool_name);
  const event = textOf(payload.hook_event_name) ?? (tool && names.call);
  if (!event) return null;
  if (event === names.start) return { kind: 'start' };
  if (event !== names.call) return { kind: 'other' };
  return tool ? readCall(tool) : null;
}
