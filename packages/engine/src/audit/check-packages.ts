import { type Note, packageSubject, type TreePackage } from '@census/core';
import { dependencyNotes } from '@census/policy';
import { Evidence } from './evidence.ts';
import type { AuditContext } from './judge-items.ts';
import { CensusView } from './view.ts';

export interface CheckPackagesRequest {
  /** Public ones only: their names go to the sources. */
  packages: Pick<TreePackage, 'ecosystem' | 'name' | 'version'>[];
  refresh?: boolean | undefined;
}

/** What is known of each package as a dependency, in order. Missing and expired advisory checks are made first. */
export async function checkPackages(
  { packages, refresh = false }: CheckPackagesRequest,
  context: AuditContext,
): Promise<Note[][]> {
  const view = new CensusView(context.store);
  const checks = packages.map(({ ecosystem: kind, name, version }) => {
    const subject = packageSubject({ kind, name });
    return { ref: { kind, name }, subject, version, owner: subject };
  });
  await view.load(
    [],
    checks.map(({ subject }) => subject),
  );
  const evidence = new Evidence({
    ...context,
    view,
    refresh,
    now: context.now(),
    mayFetch: undefined,
    isPrivate: () => false,
  });
  await evidence.advisories(checks, AbortSignal.timeout(context.deadlineMs + (context.treeDeadlineMs ?? 0)));
  await evidence.keep(evidence.requests.outages());
  return packages.map((one, index) =>
    dependencyNotes(one, view.factsOf(checks[index]?.subject ?? ''), context.now()),
  );
}
