import type { Advisory, FactKind, FactRecord, Stamp } from '@census/core';
import { Section, Table } from '../../parts/blocks.tsx';
import { Status } from '../../parts/status.tsx';
import { Age, Code, Path, sourceName, Text } from '../../parts/text.tsx';

const KINDS: Record<FactKind, string> = {
  package: 'Package',
  advisory: 'Advisory',
  advisory_check: 'Advisory check',
  tree: 'Dependencies',
  scan: 'Scan',
  liveness: 'Liveness',
  tools: 'Tools',
  repository: 'Repository',
};

/** Some summaries begin with what the label already says. */
const OWN_LABEL = /^(?:advisory check|scan|repository) /;

export function Facts({ facts }: { facts: FactRecord[] }) {
  const rows = facts
    .filter(({ kind }) => kind !== 'advisory')
    .map((fact) => [<Statement fact={fact} />, <Source fact={fact} />, <Seen fact={fact} />]);
  return (
    <Section id="evidence" title="Evidence">
      {rows.length > 0 ? (
        <Table columns={['Fact', 'Source', 'Seen']} rows={rows} kind="facts" />
      ) : (
        <p class="small">No source has been heard on this server's packages, URLs or repository.</p>
      )}
    </Section>
  );
}

function Statement({ fact }: { fact: FactRecord }) {
  return (
    <>
      <strong>{KINDS[fact.kind]}</strong> <Text of={fact.summary.replace(OWN_LABEL, '')} />
      <p class="small">
        <Code of={fact.subject.replace(/^url:/, '')} />
      </p>
    </>
  );
}

function Source({ fact }: { fact: FactRecord }) {
  return (
    <>
      {sourceName(fact.source)}
      {fact.address && (
        <p class="small">
          <Path of={fact.address} />
        </p>
      )}
    </>
  );
}

function Seen({ fact }: { fact: FactRecord }) {
  return (
    <>
      <Age at={fact.seen_at} />
      {!fact.fresh && <p class="small">expired</p>}
    </>
  );
}

export function Advisories({ facts, stamp }: { facts: FactRecord[]; stamp: Stamp }) {
  const advisories = facts.filter(({ kind }) => kind === 'advisory');
  if (advisories.length === 0) return null;
  return (
    <Section id="advisories" title="Advisories">
      <ul class="findings">
        {advisories.map((fact) => (
          <AdvisoryItem fact={fact} stamp={stamp} />
        ))}
      </ul>
    </Section>
  );
}

function AdvisoryItem({ fact, stamp }: { fact: FactRecord; stamp: Stamp }) {
  const { id, severity, withdrawn } = fact.value as Advisory;
  const applies = stamp.reasons.some(({ advisory_id }) => advisory_id === id);
  return (
    <li>
      <Status of={applies ? severity : 'other'} label={withdrawn ? 'withdrawn' : severity} />
      <div>
        <p>
          <Text of={fact.summary} />
        </p>
        <p class="advice">
          {applies
            ? 'It counts in this decision.'
            : 'It does not count in this decision. Compare its range with the version that you run.'}
        </p>
        <p class="small">
          <Code of={fact.subject} /> · {sourceName(fact.source)}, <Age at={fact.seen_at} />
          {fact.address && [' · ', <Code of={fact.address} />]}
        </p>
      </div>
    </li>
  );
}
