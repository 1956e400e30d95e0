import {
  type AuditEntry,
  type AuditReport,
  CensusError,
  isCensusError,
  type ServerEntry,
} from '@census/core';
import { applyCommandRules, builtinPolicy, rejudge } from '@census/policy';
import { configDigest, entryInput, maskLaunch } from '@census/resolve';
import { createClient } from '@census/sdk';
import { type Auditor, type AuditRequest, buildReport } from '../audit/index.ts';
import { type Outgoing, toOutgoing } from './outgoing.ts';
import { auditInParts } from './parts.ts';

interface RemoteOptions {
  deadlineMs?: number | undefined;
  /** One of the server's policies. */
  policyId?: string | undefined;
  /** The ids of the server's policies whose present text is a layer of the request's policy. */
  held?: string[];
}

/** Audits through the server at `url`. Entries that name something private go to `local` instead. */
export function createRemoteAuditor(
  { env, now }: { env: Record<string, string | undefined>; now: () => number },
  url: string,
  local: Pick<Auditor, 'audit'>,
  { deadlineMs, policyId, held = [] }: RemoteOptions = {},
): Pick<Auditor, 'audit'> {
  const patience = deadlineMs === undefined ? {} : { timeoutMs: deadlineMs, retries: 0 };
  const client = createClient({ url, apiKey: env.CENSUS_API_KEY, ...patience });
  const inTurn = createQueue();

  return {
    async audit(request) {
      const plan = request.entries.map((entry) => toOutgoing(entry, request));
      const sent = plan.flatMap((outgoing) => outgoing?.sent ?? []);
      const withheld = request.entries.filter((_, index) => plan[index] === null);
      const send = (part: ServerEntry[]) =>
        client
          .audit(part, {
            policyId,
            strict: request.strict,
            refreshFacts: request.refresh,
            listPackages: request.listPackages || undefined,
            previousToolsDigests: digestsOf(part, request),
          })
          .catch(explain);

      const remote = sent.length > 0 ? await inTurn(() => auditInParts(sent, send)) : [];
      const own = withheld.length > 0 ? await local.audit({ ...request, entries: withheld }) : null;

      const [answers, kept] = [remote.flatMap(({ entries }) => entries), [...(own?.entries ?? [])]];
      const isHeld = remote.every(({ policy }) => policy?.id.split('+').every((id) => held.includes(id)));
      const entries = plan.map((outgoing) =>
        outgoing
          ? complete(answers.shift() as AuditEntry, outgoing, request, now(), isHeld)
          : (kept.shift() as AuditEntry),
      );
      const report = buildReport({
        ...request,
        entries,
        policy: decidingPolicy(request.policy, remote[0]?.policy),
        configDigest: configDigest(request.entries),
        gaps: [...remote, own].flatMap((part) => part?.source_gaps ?? []),
        now: now(),
      });
      const refreshed = request.refresh &&
        remote.length > 0 && { refreshed: remote.every((part) => part.refreshed) };
      return { ...report, ...receiptOf(remote), ...refreshed };
    },
  };
}

/** The server's policy, this machine's, or both. */
function decidingPolicy(own: AuditReport['policy'], served = own): AuditReport['policy'] {
  if (own.id === builtinPolicy().id) return served;
  const ids = [...served.id.split('+').filter((id) => id !== builtinPolicy().id), ...own.id.split('+')];
  return { id: [...new Set(ids)].join('+'), digest: own.digest };
}

/** Puts back what was not sent, then adds this machine's notes and policy. The worse decision stands. */
function complete(
  answer: AuditEntry,
  { entry, launch, notes }: Outgoing,
  { policy }: AuditRequest,
  now: number,
  holdsServersPolicy: boolean,
): AuditEntry {
  const { disabled: _disabled, builtin: _builtin, location: _location, ...judged } = answer;
  const whole: AuditEntry = {
    ...judged,
    input: entryInput(entry),
    launch: maskLaunch(launch),
    ...(entry.disabled && { disabled: true }),
    ...(entry.builtin && { builtin: true }),
    ...(entry.location && { location: { line: entry.location.line, column: entry.location.column } }),
  };
  const settled = holdsServersPolicy ? applyCommandRules(whole, policy, now) : whole;
  return rejudge(settled, notes, policy, now, entry);
}

function digestsOf(
  part: ServerEntry[],
  { previousToolsDigests }: AuditRequest,
): Record<string, string> | undefined {
  const aliases = new Set(part.map(({ alias }) => alias));
  return (
    previousToolsDigests &&
    Object.fromEntries(Object.entries(previousToolsDigests).filter(([alias]) => aliases.has(alias)))
  );
}

/** The meter after the last part, with the charges of all. Several parts have their ids only in `audit_id`. */
function receiptOf(reports: AuditReport[]): Partial<AuditReport> {
  const last = reports.at(-1);
  if (!last?.meter) return {};
  if (reports.length === 1) return { meter: last.meter, correlation_id: last.correlation_id };
  const charged = reports.reduce((sum, { meter }) => sum + Number(meter.charged ?? 0), 0);
  return { meter: { ...last.meter, ...('charged' in last.meter && { charged }), requests: reports.length } };
}

/** Files take turns, so a keyless allowance always goes to the first; and a dead server is waited for once. */
function createQueue() {
  let turn: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>): Promise<T> => {
    const result = turn.then(work);
    turn = result.catch((error) => {
      if (isCensusError(error) && ['server_unreachable', 'timeout'].includes(error.code)) throw error;
    });
    turn.catch(() => {});
    return result;
  };
}

function explain(error: unknown): never {
  if (!isCensusError(error) || error.details.status === undefined) throw error;
  const advice = (error.details.upgrade as { message?: unknown } | undefined)?.message;
  const hint = error.details.status === 401 ? 'Check CENSUS_API_KEY.' : advice;
  const message = `The server refused: ${error.message}${typeof hint === 'string' ? ` ${hint}` : ''}`;
  throw new CensusError(error.code, message, { details: error.details });
}
