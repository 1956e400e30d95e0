import { type AuditEntry, type AuditReport, type Decision, type Reason, WORST_FIRST } from '@census/core';
import { isActive } from '@census/engine/audit';
import { dependencyWords } from '@census/text-format';
import { Copyable, Folded } from '../parts/blocks.tsx';
import { Decided, Gaps, Reasons } from '../parts/reasons.tsx';
import { Link, serverPath } from '../parts/site.tsx';
import { Verdict } from '../parts/status.tsx';
import { Code, Text, Time } from '../parts/text.tsx';
import { unchecked } from '../scope.ts';
import { plural } from '../words.ts';

const OUTCOMES: Record<Decision, string> = {
  BLOCK: 'blocked',
  REVIEW: 'to review',
  UNKNOWN: 'not identified',
  PASS: 'passed',
};

/** Shared among the entries of one result. */
const MOST_REASONS = 400;

export function AuditResult({ report }: { report: AuditReport }) {
  const active = report.entries.filter(isActive);
  const groups = WORST_FIRST.map((decision) => active.filter((entry) => entry.decision === decision));
  const counts = groups.flatMap((group) =>
    group[0] ? `${group.length} ${OUTCOMES[group[0].decision]}` : [],
  );
  const sorted = groups.flat();
  const says =
    counts.length > 0
      ? `${plural(active.length, 'server')}: ${counts.join(', ')}.`
      : 'Every server is disabled.';
  const partial = sorted[0]?.decision === 'PASS' ? sorted.map(unchecked).find(Boolean) : null;
  const credits = report.meter.credits_remaining;
  return (
    <>
      <Verdict of={sorted[0]?.decision ?? 'UNKNOWN'} says={says} only={partial ? 'in part' : undefined}>
        Under <Code of={report.policy.id} />, valid until <Time at={report.valid_until} />.
        {typeof credits === 'number' && ` ${plural(credits, 'credit')} left.`}
      </Verdict>
      <Gaps of={report.source_gaps} />
      {[...sorted, ...report.entries.filter((entry) => !isActive(entry))].map((entry) => (
        <Entry entry={entry} most={Math.ceil(MOST_REASONS / report.entries.length)} />
      ))}
      <Folded summary="What an audit does not show">
        <ul>
          {report.limitations.map((limitation) => (
            <li>{limitation}</li>
          ))}
        </ul>
      </Folded>
      <Folded summary="This report as text">
        <Copyable text={report.text} what="report" />
      </Folded>
    </>
  );
}

function Entry({ entry, most }: { entry: AuditEntry; most: number }) {
  // Beside a block, that the server is also unknown needs no decision.
  const isMinor = ({ code, result }: Reason) =>
    (result === 'context' && !code.endsWith('_not_checked')) ||
    (result === 'unknown' && entry.decision === 'BLOCK');
  const notes = entry.reasons.filter(isMinor);
  const grounds = entry.reasons.filter((reason) => !isMinor(reason));
  return (
    <article class="card">
      <header>
        <h3>
          <Text of={entry.alias} /> {entry.disabled && <span class="small">disabled</span>}
        </h3>
        <Decided of={entry} />
      </header>
      <Identity entry={entry} />
      {Boolean(entry.dependencies?.count) && <p class="small">{dependencyWords(entry)}</p>}
      {grounds.length > 0 && <Reasons of={grounds} most={most} />}
      {notes.length > 0 && (
        <Folded summary={plural(notes.length, 'note')}>
          <Reasons of={notes} most={most} />
        </Folded>
      )}
    </article>
  );
}

function Identity({
  entry: { launch, version, server_name, candidates, lookup_url },
}: {
  entry: AuditEntry;
}) {
  const names = server_name === null ? candidates : [server_name];
  const runs =
    launch.target && launch.kind !== 'remote' && version ? `${launch.target}@${version}` : launch.target;
  return (
    <p class="small">
      {runs && <Code of={runs} />}
      {runs && names.length > 0 && ' · '}
      {server_name === null && names.length > 0 && 'could be '}
      {names.map((name, index) => [
        index > 0 && ', ',
        // In a new tab, so that the config and its result stay.
        <Link to={lookup_url ? `/lookup${new URL(lookup_url).search}` : serverPath(name)} target="_blank">
          <Text of={name} />
        </Link>,
      ])}
    </p>
  );
}
