import type { EventRecord, HistoryResult } from '@census/core';
import { Section } from '../../parts/blocks.tsx';
import { Link, pathWith } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, sourceName, Text, Time } from '../../parts/text.tsx';

const KINDS: Record<EventRecord['kind'], string> = {
  status: 'Status',
  url: 'URLs',
  liveness: 'Liveness',
  advisory: 'Advisory',
  tools: 'Tools',
};

export function Timeline({
  name,
  history,
  canShowMore,
}: {
  name: string;
  history: HistoryResult;
  canShowMore: boolean;
}) {
  const older = `${pathWith('/lookup', { q: name, events: 'all' })}#timeline`;
  return (
    <Section id="timeline" title="Timeline">
      {history.events.length === 0 ? (
        <p class="small">This Census has seen no change.</p>
      ) : (
        <ol class="timeline">
          {history.events.map((event) => (
            <Event name={name} event={event} />
          ))}
        </ol>
      )}
      {history.more && (
        <p>{canShowMore ? <Link to={older}>Show older changes</Link> : 'Older changes are left out.'}</p>
      )}
    </Section>
  );
}

function Event({ name, event }: { name: string; event: EventRecord }) {
  return (
    <li>
      <p class="small">
        <Time at={event.at} /> · {sourceName(event.source)}
        {event.subject !== name && [' · ', <Code of={event.subject.replace(/^url:/, '')} />]}
      </p>
      <p>
        <strong>{KINDS[event.kind]}</strong> <Text of={event.summary} />
      </p>
      {event.kind === 'tools' && (event.from || event.poisoned) && (
        <p class="row wrap">
          {event.poisoned && <Status of="block" label="poisoned tools" />}
          {event.drift && <Status of={event.drift.verdict} />}
          {event.from && (
            <Link
              to={pathWith('/changes', { name, from: event.from.digest, to: event.to.digest, at: event.at })}
            >
              Compare side by side
            </Link>
          )}
        </p>
      )}
    </li>
  );
}
