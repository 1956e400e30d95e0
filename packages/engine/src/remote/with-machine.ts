import type { AuditEntry, Note, Reason, ServerEntry } from '@census/core';
import { rejudge } from '@census/policy';
import { identifyLaunch, packagesOf } from '@census/resolve';
import { type Auditor, type AuditRequest, buildReport } from '../audit/index.ts';

type Audits = Pick<Auditor, 'audit'>;

/** These are about the code that runs. Of rows and hosts the server knows more. */
const ABOUT_CODE =
  /malicious|advisory|_added$|^(?:new_publisher|trust_downgrade|fresh_release|version_not_published)$/;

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
    const isUntold = copies.some(({ tree, isSettled }) => tree.packages.length > 1 || !isSettled);
    return isUntold || impostors !== undefined || Object.keys(settings).length > 0;
  });
}

function noteOf({ result: _result, waiver: _waiver, ...note }: Reason): Note {
  return note;
}

function merge(answer: AuditEntry, own: AuditEntry, { policy }: AuditRequest, now: number): AuditEntry {
  const isSaid = ({ code, advisory_id, via }: Reason) =>
    answer.reasons.some(
      (said) => said.code === code && said.advisory_id === advisory_id && said.via?.at(-1) === via?.at(-1),
    );
  const notes = own.reasons.filter((reason) => ABOUT_CODE.test(reason.code) && !isSaid(reason)).map(noteOf);
  const isWhole = own.dependencies?.complete === true;
  const message =
    'The packages that this machine would run could not all be checked from here. Those of a fresh install were.';
  const merged = {
    ...answer,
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
          ? await local.audit({ ...request, entries: differing, listPackages })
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
