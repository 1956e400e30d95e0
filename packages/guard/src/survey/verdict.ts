import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, digestOf, isReasonCode, MASK, type ServerEntry } from '@census/core';
import type { Standing } from '@census/lock';
import { entryInput } from '@census/resolve';
import type { HookClient, ServerVerdict } from '../hook/index.ts';
import { flatten } from '../hook/names.ts';

/** With the blanks around it, since its value may be empty. */
const VARIABLE = / ?\$\{[^}]{0,200}\} ?|(?<!\S)~/g;
const DECISIONS = ['PASS', 'REVIEW', 'BLOCK'];

/** Cursor names a server by one of these, with its secrets and with its variables filled in. */
function addressesOf(entry: ServerEntry): string[][] {
  const { url, command, args = [] } = entryInput(entry);
  return [url, command && [command, ...args].join(' ')].flatMap((line) =>
    line ? [flatten(line).replace(VARIABLE, MASK).split(MASK)] : [],
  );
}

function sourceOf({ path, plugin, scope }: LoadedConfig, { project }: ServerEntry): string | undefined {
  if (plugin) return 'plugin';
  return project !== undefined ? 'local' : path.endsWith('.mcp.json') ? 'project' : scope;
}

/** The codes that led to a decision. A Census server's answer is checked, since a model will read them. */
export function decidingCodes({ reasons, decision }: AuditEntry): ServerVerdict['codes'] {
  const deciding = reasons.filter(({ result }) => result === decision.toLowerCase());
  return [...new Set(deciding.map(({ code }) => code).filter(isReasonCode))];
}

export function verdictOf(
  client: HookClient,
  file: LoadedConfig,
  entry: ServerEntry,
  audit: AuditEntry,
  standing: Standing | null,
): ServerVerdict {
  return {
    alias: entry.alias,
    file: file.path,
    foreign: !file.clients.includes(client),
    plugin: file.scope === 'plugin' || (file.pluginRoot !== undefined && !file.path.endsWith('.mcp.json')),
    disabled: entry.disabled,
    pluginName: file.plugin,
    source: sourceOf(file, entry),
    addresses: addressesOf(entry),
    launch: digestOf(entryInput(entry)),
    decision: DECISIONS.includes(audit.decision) ? audit.decision : 'UNKNOWN',
    codes: decidingCodes(audit),
    allowedByPolicy: audit.allowed_by_policy === true || entry.builtin === true,
    standing,
  };
}

/**
 * An audit that lacked evidence does not replace a BLOCK of the same launch. One that saw the same reason
 * and weighed it otherwise does, and so does a policy that no longer denies.
 */
export function keepBlock(
  fresh: ServerVerdict,
  audit: AuditEntry,
  previous: ServerVerdict[],
  secondBest: boolean,
): ServerVerdict {
  const codes = audit.reasons.map(({ code }) => code);
  if (fresh.decision === 'BLOCK' || !(secondBest || codes.includes('minimum_evidence_missing'))) return fresh;
  const before = previous.find(({ decision, launch }) => decision === 'BLOCK' && launch === fresh.launch);
  const standing = before?.codes.filter((code) => code !== 'policy_denied' && !codes.includes(code)) ?? [];
  return standing.length > 0 ? { ...fresh, decision: 'BLOCK', codes: standing } : fresh;
}
