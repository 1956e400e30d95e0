import type { EventRecord } from '@census/core';
import type { DriftReview } from '@census/engine/drift';
import { Layout } from '../../parts/layout.tsx';
import { Link, serverPath } from '../../parts/site.tsx';
import { Code, Path, Time } from '../../parts/text.tsx';
import { DriftResult } from './result.tsx';

export function ChangePage({
  name,
  event,
  review,
}: {
  name: string;
  event: EventRecord;
  review: DriftReview;
}) {
  return (
    <Layout title={`Tools of ${name}: ${review.result.verdict}`}>
      <p class="kicker">Change of tools</p>
      <h1>
        <Path of={name} />
      </h1>
      <p class="lead">
        Seen <Time at={event.at} /> at <Code of={event.subject.replace(/^url:/, '')} />.{' '}
        <Link to={`${serverPath(name)}#timeline`}>Back to the timeline</Link>
      </p>
      <DriftResult review={review} />
    </Layout>
  );
}
