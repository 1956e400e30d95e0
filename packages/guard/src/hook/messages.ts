// A model reads these. They hold our own words, reason codes and shortened aliases, and nothing else.
import type { Standing } from '@census/lock';
import type { FileChange, ServerVerdict, Verdicts } from './verdicts.ts';

const MOST_SERVERS = 8;
const LONGEST_NAME = 40;
const NOT_IN_NAME = String.raw`[^\p{L}\w.@/-]`;

const STANDINGS: Record<Standing, string | null> = {
  same: null,
  target_changed: 'launches something other than census.lock approved',
  launch_changed: 'has other arguments or variables than census.lock approved',
  version_moved: 'has moved from the version in census.lock',
  not_locked: 'is not in census.lock',
};

export const FILES_CHANGED = 'has other files than census.lock approved';

/** A name from a config, too short and plain to carry an instruction. */
export function quoted(name: string): string {
  const short = name.slice(0, LONGEST_NAME);
  // Even to parse a pattern with all letters costs more than a cached decision, so it is built only when needed.
  const plain = /^[\w.@/-]*$/.test(short) ? short : short.replace(new RegExp(NOT_IN_NAME, 'gu'), '_');
  return `"${plain}"`;
}

export function decisionOf({ decision, codes }: Pick<ServerVerdict, 'decision' | 'codes'>): string {
  return codes.length > 0 ? `${decision} (${codes.join(', ')})` : decision;
}

export function standingOf(server: ServerVerdict): string | null {
  return server.standing && STANDINGS[server.standing];
}

export function changeOf({ kind, name, status, blocked }: FileChange): string {
  const how = status === 'added' ? 'is not in census.lock' : `was ${status} since census.lock approved it`;
  return `the ${kind} ${quoted(name)} ${how}${blocked ? ', and its scan says not to use it' : ''}`;
}

function findingOf(server: ServerVerdict): string | null {
  const fine = server.decision === 'PASS' || server.allowedByPolicy;
  const parts = [
    fine ? null : `is ${decisionOf(server)}`,
    standingOf(server),
    server.filesChanged && FILES_CHANGED,
  ].filter(Boolean);
  return parts.length > 0 ? `${quoted(server.alias)} ${parts.join(' and ')}` : null;
}

const isDenied = (server: ServerVerdict) =>
  server.decision === 'BLOCK' || server.standing === 'target_changed';

/** The notice at an agent's start, or null. `topic` changes when the notice is worth repeating. */
export function noticeOf(all: Verdicts[]): { text: string; topic: string } | null {
  const flagged = all
    .flatMap((verdicts) => verdicts.servers)
    .filter((server) => !server.foreign && !server.disabled && findingOf(server))
    .sort((a, b) => Number(isDenied(b)) - Number(isDenied(a)));
  const skills = all
    .flatMap((verdicts) => verdicts.skills ?? [])
    .filter(({ status }) => status !== 'removed');
  const findings = [...new Set([...flagged.map(findingOf), ...skills.map(changeOf)])];
  const differs = skills.length > 0 || flagged.some((server) => standingOf(server) || server.filesChanged);
  const others = [...new Set(all.flatMap(({ faults, remarks }) => [...faults, ...remarks]))];
  if (findings.length + others.length === 0) return null;
  const more = findings.length - MOST_SERVERS;
  const lines = [
    `Census, on the MCP servers ${skills.length > 0 ? 'and skills ' : ''}here:`,
    ...findings.slice(0, MOST_SERVERS).map((finding) => `- ${finding}`),
    ...(more > 0 ? [`- and ${more} more`] : []),
    ...others.slice(0, MOST_SERVERS),
    `The user can see details with \`census audit\`${differs ? ' and `census check`' : ''}.`,
  ];
  return { text: lines.join('\n'), topic: JSON.stringify([findings, others, flagged.map((s) => s.launch)]) };
}

/** An error's message may quote a project or a server, so only its code is passed on. */
export function failureOf(error: unknown): string {
  const code = (error as { code?: unknown } | null)?.code;
  const cause = typeof code === 'string' && /^\w{1,40}$/.test(code) ? code : 'internal_error';
  return `Census could not check the MCP servers (${cause}). The user can run \`census audit\` to see why.`;
}
