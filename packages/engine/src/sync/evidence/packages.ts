import { type CensusError, type Fact, packageSubject, type SourceName } from '@census/core';
import { packageRow } from '@census/resolve';
import { type AdvisoryFact, type AdvisoryQuery, mapConcurrently } from '@census/sources';
import { withRemoved } from '../../audit/evidence.ts';
import type { TaskOf } from './plan.ts';
import { isUnreachable, type Run } from './run.ts';
import { refreshTrees } from './trees.ts';

type PackageTask = TaskOf<'packages'>;

const BATCH_SIZE = 100;
const REQUESTS_AT_ONCE = 4;
/** Of the versions that audits once checked, the most recently seen are kept fresh. */
const MAX_EARLIER_VERSIONS = 20;

/** Refreshes metadata, and then advisories in one request for each batch. */
export async function refreshPackages(run: Run, tasks: PackageTask[]): Promise<void> {
  const failed = new Set<SourceName>();
  const resolve = await run.sources.trees?.({ signal: run.signal });
  const checked = new Set<string>();
  for (let start = 0; start < tasks.length && run.mayBegin(); start += BATCH_SIZE) {
    const batch = tasks.slice(start, start + BATCH_SIZE);
    const held = (await run.store.read({ subjects: batch.map(({ subject }) => subject) })).facts;
    const fetched = await mapConcurrently(batch, REQUESTS_AT_ONCE, (task) => metadataOf(run, task));
    const heldOf = <Kind extends Fact['kind']>(subject: string, kind: Kind) =>
      held.filter((fact) => fact.subject === subject && fact.kind === kind) as Fact<Kind>[];
    const metadata = fetched.flatMap((fact) =>
      fact ? withRemoved(fact, heldOf(fact.subject, 'package')[0]) : [],
    );
    const rows = batch.flatMap(({ ref, hasRow }, index) => {
      const fact = fetched[index];
      return hasRow && fact && fact.value.status !== 'not_published' ? [packageRow(ref, fact)] : [];
    });
    const queries = batch.flatMap((task) => queriesOf(task, [...metadata, ...held]));
    const facts = [...metadata, ...(await advisoriesOf(run, queries, held, failed))];
    await run.store.write({ rows, facts });
    run.counts.checked += subjectsIn(facts.filter(({ kind }) => kind === 'advisory_check'));
    run.refreshed('packages', subjectsIn(facts));

    const treeTasks = batch.flatMap(({ ref, subject }) => {
      const known = metadata.find((fact) => fact.subject === subject) ?? heldOf(subject, 'package')[0];
      const versions = queries.flatMap(
        (query) => (query.name === ref.name && query.kind === ref.kind && query.version) || [],
      );
      return known ? { ref, metadata: known, versions, held: heldOf(subject, 'tree') } : [];
    });
    const trees = await refreshTrees(run, treeTasks, resolve);
    const isNew = (query: AdvisoryQuery) =>
      checked.size < checked.add(`${packageSubject(query)}@${query.version}`).size;
    for (const query of queries) isNew(query);
    const further = trees.queries.filter(isNew);
    const known = (await run.store.read({ subjects: [...new Set(further.map(packageSubject))] })).facts;
    await run.store.write({ facts: [...trees.facts, ...(await advisoriesOf(run, further, known, failed))] });
  }
}

function subjectsIn(facts: Fact[]): number {
  return new Set(facts.map(({ subject }) => subject)).size;
}

async function metadataOf(run: Run, { ref }: PackageTask): Promise<Fact<'package'> | undefined> {
  if (!run.mayBegin()) return undefined;
  return run.breaker.ask(ref.kind, () => run.sources.packageInfo(ref, { signal: run.signal }));
}

/** The versions that someone is likely to run. `all` has the newest metadata first. */
function queriesOf({ subject, ref, versions }: PackageTask, all: Fact[]): AdvisoryQuery[] {
  const facts = all.filter((fact) => fact.subject === subject);
  const info = facts.find((fact) => fact.kind === 'package')?.value;
  const earlier = facts
    .filter((fact) => fact.kind === 'advisory_check')
    .sort((a, b) => b.seenAt - a.seenAt)
    .slice(0, MAX_EARLIER_VERSIONS);
  // A listing may give `latest` or a range in place of a version.
  const listed = versions.filter((version) =>
    info ? Object.hasOwn(info.versions, version) : /^\d[\w.+!-]*$/.test(version),
  );
  const wanted = [info?.tags.latest, ...listed, ...earlier.map(({ key }) => key)].filter(
    (version) => version !== undefined,
  );
  // With no release left to check, a malware record may still explain why.
  const malwareOnly = info?.status === 'published' && wanted.length > 0 ? [] : [null];
  return [...new Set([...wanted, ...malwareOnly])].map((version) => ({ ...ref, version }));
}

/** A source that fails one batch is not asked about the next. */
async function advisoriesOf(
  run: Run,
  queries: AdvisoryQuery[],
  held: Fact[],
  failed: Set<SourceName>,
): Promise<AdvisoryFact[]> {
  function onFailure(error: CensusError): void {
    const source = error.details.source === 'npm' ? 'npm' : 'osv';
    const message = source === 'npm' ? `at its advisory endpoint, ${error.message}` : error.message;
    if (run.breaker.note(source, { message, details: error.details }) !== 'subject') failed.add(source);
  }
  const known = held.filter((fact) => fact.kind === 'advisory');
  try {
    return await run.sources.advisories(queries, { known, skip: [...failed], signal: run.signal, onFailure });
  } catch (error) {
    if (isUnreachable(error)) return [];
    throw error;
  }
}
