import type { AuditEntry, Note, Reason, ReasonCode, ServerEntry } from '@census/core';
import { rejudge } from '@census/policy';
import { identifyLaunch, packagesOf } from '@census/resolve';
import { type Auditor, type AuditRequest, buildReport } from '../audit/index.ts';

type Audits = Pick<Auditor, 'audit'>;

/** These are about the code that runs. Of rows and hosts the server knows more. */
const ABOUT_CODE: ReasonCode[] = [
  'known_malicious',
  'advisory_critical',
  'advisory_high',
  'advisory_moderate',
  'dependency_advisory_critical',
  'dependency_advisory_high',
  'dependency_advisory_moderate',
  'install_script_added',
  'unchecked_dependency_added',
  'new_publisher',
  'trust_downgrade',
  'fresh_release',
  'version_not_published',
];

/** Whether this machine may run other packages than a fresh install with no settings would get. */
function differsHere(entry: ServerEntry, { local }: AuditRequest): boolean {
  const launch = identifyLaunch(entry);
  return packagesOf(launch).some((one) => {
    const {
      copies = [],
      impostors,
      selection = {},
    } = local?.(entry, one.role === 'extra' ? one.launch : launch) ?? {};
    const { node: _node, npm: _npm, python: _python, ...settings } = selection;
    // The server is told the version of a copy that the runner is sure to take.
    const isUntold = copies.some(
      ({ tree, isSettled }) => tree.packages.length > 1 || tree.gaps.length > 0 || !isSettled,
    );
    return isUntold || impostors !== undefined || Object.keys(settings).length > 0;
  });
}

const isSameReason = (a: Reason, b: Reason): boolean =>
  a.code === b.code && a.advisory_id === b.advisory_id && a.via?.at(-1) === b.via?.at(-1);

function noteOf({ result: _result, waiver: _waiver, ...note }: Reason): Note {
  return note;
}

/** A server's reason about a dependency that the lock does not hold stands, but must not read as if that had run. */
function besideLock(reason: Reason, own: AuditEntry): Reason {
  const dependency = reason.via?.at(-1);
  if (!dependency || own.dependencies?.source !== 'lock') return reason;
  const isLocked = own.packages?.some(({ name, version }) => `${name}@${version}` === dependency) ?? true;
  if (isLocked) {
    const advice = own.reasons.find((one) => isSameReason(one, reason))?.advice;
    return advice ? { ...reason, advice } : reason;
  }
  const advice = `A fresh install would get ${dependency}, which is what the Census server judges. census.lock does not hold it, so the guard has not run it.`;
  return { ...reason, advice };
}

function merge(answer: AuditEntry, own: AuditEntry, { policy }: AuditRequest, now: number): AuditEntry {
  const isSaid = (reason: Reason) => answer.reasons.some((said) => isSameReason(said, reason));
  const notes = own.reasons
    .filter((reason) => ABOUT_CODE.includes(reason.code) && !isSaid(reason))
    .map(noteOf);
  const isWhole = own.dependencies?.complete === true;
  const message =
    'The packages that this machine would run could not all be checked from here. Those of a fresh install were.';
  const merged = {
    ...answer,
    reasons: answer.reasons.map((reason) => besideLock(reason, own)),
    ...(own.dependencies && own.dependencies.count > 0 && { dependencies: own.dependencies }),
    ...(own.packages?.length && own.dependencies?.count
      ? { packages: own.packages, packages_complete: own.packages_complete }
      : {}),
  };
  return rejudge(
    merged,
    isWhole ? notes : [...notes, { code: 'dependencies_not_checked', message }],
    policy,
    now,
  );
}

/** A server knows no machine, so this adds what is installed or locked here. The worse decision stands. */
export function withMachine(remote: Audits, local: Audits, now: () => number): Audits {
  return {
    async audit(request) {
      const listPackages =
        request.listPackages || request.policy.deny.some(({ pattern }) => /^(?:npm|pypi):/.test(pattern));
      const differing = request.entries.filter((entry) => differsHere(entry, request));
      const report = await remote.audit({ ...request, listPackages });
      if (differing.length === 0 && !listPackages) return report;
      const own =
        differing.length > 0
          ? await local.audit({ ...request, entries: differing, listPackages: true })
          : undefined;
      const owned = new Map(differing.map((entry, index) => [entry, own?.entries[index]]));
      const entries = report.entries.map((answer, index) => {
        const mine = owned.get(request.entries[index] as ServerEntry);
        const { packages, packages_complete, ...merged } = mine
          ? merge(answer, mine, request, now())
          : answer;
        return request.listPackages ? { ...merged, packages, packages_complete } : merged;
      });
      const parts = {
        ...request,
        entries,
        policy: report.policy,
        configDigest: report.config_digest,
        gaps: report.source_gaps,
      };
      return { ...report, ...buildReport({ ...parts, now: now() }), meter: report.meter };
    },
  };
}
