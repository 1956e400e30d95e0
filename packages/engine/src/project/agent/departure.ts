import { canonicalJson, EXIT, type ExitCode, processOf, type ServerEntry, shellQuote } from '@census/core';
import { describeLaunch, type Lock, type LockedServer, unwrapGuard } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import type { Workspace } from '../workspace.ts';

/** What the lock says of a launch that none of its package lists fits. */
export interface Departure {
  remark?: string;
  refusal?: { message: string; exit_code: ExitCode };
}

const NOT_FROZEN = 'its packages are not locked, so its runner chooses them. `census check` says why.';

/** A launch that no record answers to may still be an approved entry's, which now names something else. */
export function recordsByEntry(workspace: Workspace, lock: Lock | null, entry: ServerEntry): LockedServer[] {
  const launchText = (one: ServerEntry) =>
    canonicalJson(identifyLaunch({ command: one.command, args: one.args }));
  const own = (workspace.options.startedBy?.entries ?? []).filter(
    (one) => launchText(unwrapGuard(one, workspace.isCensus).entry) === launchText(entry),
  );
  return (
    lock?.servers.filter(({ alias, packages }) => packages && own.some((one) => one.alias === alias)) ?? []
  );
}

/** `version` is the one that would run. A format-1 record promised only its tools, so it binds only if `strict`. */
export function departureOf(
  records: LockedServer[],
  entry: ServerEntry,
  { version, strict }: { version: string | null | undefined; strict: boolean | undefined },
): Departure {
  const { kind, pin } = processOf(identifyLaunch(entry));
  const hasVersion = Boolean(version) && (kind === 'npm' || kind === 'pypi');
  const approves = (record: LockedServer) =>
    !record.packages && (!hasVersion || !record.version || record.version === version);
  const record = records.find(({ packages }) => packages) ?? records[0];
  if (!record || records.some(approves))
    return records.some(({ notFrozen }) => notFrozen) ? { remark: NOT_FROZEN } : {};

  const approved = describeLaunch({ ...record.launch, requested: record.version ?? undefined });
  const differs = `this is not the command that census.lock approves, which is ${approved}`;
  const remedy = `Put the config back, or approve it with \`census lock ${shellQuote(record.alias)}\`.`;
  const isBinding = record.packages !== undefined || (record.notFrozen !== undefined && pin === 'exact');
  if (!isBinding && !strict) return { remark: `${differs}. ${remedy}` };
  const message = `${differs}, so it was not started. ${remedy}`;
  return { refusal: { message, exit_code: isBinding ? EXIT.gateFailed : EXIT.strict } };
}
