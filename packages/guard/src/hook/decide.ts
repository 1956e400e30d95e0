import { changeOf, decisionOf, FILES_CHANGED, quoted, standingOf } from './messages.ts';
import { isSameTool } from './names.ts';
import type { CallEvent } from './protocol.ts';
import type { FileChange, ServerVerdict } from './verdicts.ts';

export interface CallDecision {
  /** Why the call is denied. */
  denial: string | null;
  /** For the log. */
  warnings: string[];
  /** For the user's screen. */
  alert?: string | undefined;
  /** False if no config of the client has a server that fits. */
  matched: boolean;
}

const NOT_LOCKED = 'was not approved with this tool in census.lock';

/** Undefined where the lock or the call does not tell. */
function holdsTool(server: ServerVerdict, call: CallEvent): boolean | undefined {
  const called = call.toolOf?.(server);
  return called === undefined ? undefined : server.locked?.tools.some((tool) => isSameTool(tool, called));
}

/** Every server that the call may go to. One that is switched off counts only when nothing else fits. */
function candidates(servers: ServerVerdict[], call: CallEvent): ServerVerdict[] {
  const fitting = call.tests.map((test) => servers.filter(test)).find((found) => found.length > 0) ?? [];
  const active = fitting.some((s) => !s.disabled) ? fitting.filter((s) => !s.disabled) : fitting;
  // `db-copy-run` fits both `db` and `db-copy`. Only the lock can tell that it is a tool of the longer one.
  const holders = active.filter((server) => holdsTool(server, call));
  return active.filter(
    (server) => holders.includes(server) || !holders.some(({ alias }) => alias.length > server.alias.length),
  );
}

const stop = (server: ServerVerdict, why: string, command: string) =>
  `Census stopped this call: the MCP server ${quoted(server.alias)} ${why}. The user can see why with \`census ${command}\`.`;

function denialOf(servers: ServerVerdict[], strict: boolean): string | null {
  const blocked = servers.find((server) => server.decision === 'BLOCK');
  if (blocked?.removed)
    return `Census stopped this call: the MCP server ${quoted(blocked.alias)} was ${decisionOf(blocked)} in this session, and may still run although its entry has changed. Restart the agent.`;
  if (blocked) return stop(blocked, `is ${decisionOf(blocked)}`, 'audit');
  const changed = servers.find((server) => server.standing === 'target_changed');
  if (changed) return stop(changed, `${standingOf(changed)}`, 'check');
  const doubtful = strict && servers.find((server) => server.decision !== 'PASS' && !server.allowedByPolicy);
  return doubtful ? stop(doubtful, `is ${decisionOf(doubtful)}, and the hook is strict`, 'audit') : null;
}

/** What the lock says against this very call. */
function doubtOf(servers: ServerVerdict[], call: CallEvent) {
  const lacking = servers.every((server) => holdsTool(server, call) === false) ? servers[0] : undefined;
  if (lacking) return { server: lacking, why: NOT_LOCKED, binding: lacking.locked?.binding };
  const edited = servers.find((server) => server.filesChanged);
  return edited && { server: edited, why: FILES_CHANGED, binding: false };
}

const UNMATCHED =
  'Census stopped this call: its MCP server is in no config, so it is UNKNOWN, and the hook is strict.';

export function decideCall(call: CallEvent, servers: ServerVerdict[], strict: boolean): CallDecision {
  const own = candidates(call.unconfigured ? [] : servers.filter((server) => !server.foreign), call);
  if (own.length > 0) {
    const doubt = doubtOf(own, call);
    const alert = doubt && `Census: ${quoted(doubt.server.alias)} ${doubt.why}. See \`census check\`.`;
    const byLock = doubt && (strict || doubt.binding) ? stop(doubt.server, doubt.why, 'check') : null;
    const warnings = own.filter(standingOf).map((s) => `Census: ${quoted(s.alias)} ${standingOf(s)}.`);
    return {
      denial: denialOf(own, strict) ?? byLock,
      warnings: alert ? [alert, ...warnings] : warnings,
      alert,
      matched: true,
    };
  }
  if (call.builtin) return { denial: null, warnings: [], matched: true };
  // A client can be pointed at another config. A namesake may count against a call, but never for it.
  const denial = denialOf(candidates(servers, call), false);
  return { denial: denial ?? (strict ? UNMATCHED : null), warnings: [], matched: false };
}

export function decideSkill(changes: FileChange[], strict: boolean): { denial?: string; alert?: string } {
  const present = changes.filter(({ status }) => status !== 'removed');
  const change = present.find(({ blocked }) => blocked) ?? present[0];
  if (!change) return {};
  const text = `${changeOf(change)}. The user can see why with \`census check\`.`;
  return strict || change.blocked
    ? { denial: `Census stopped this call: ${text}` }
    : { alert: `Census: ${text}` };
}
