import type { EventRecord } from '@census/core';
import type { Tool } from '@census/core/drift';
import type { DriftReview } from '@census/engine/drift';
import { Layout } from '../../parts/layout.tsx';
import { Link, serverPath } from '../../parts/site.tsx';
import { Verdict } from '../../parts/status.tsx';
import { Code, Path, Text, Time } from '../../parts/text.tsx';
import { DriftResult, MOST_TOOLS, ToolChange } from './result.tsx';

/** Two catalogs that could get no verdict, and why. */
interface Malformed {
  fault: string;
  before: readonly unknown[];
  after: readonly unknown[];
}

export type Comparison = { review: DriftReview } | Malformed;

export function ChangePage({
  name,
  event,
  comparison,
}: {
  name: string;
  event: EventRecord;
  comparison: Comparison;
}) {
  const verdict = 'review' in comparison ? comparison.review.result.verdict : 'INCONCLUSIVE';
  return (
    <Layout title={`Tools of ${name}: ${verdict}`}>
      <p class="kicker">Change of tools</p>
      <h1>
        <Path of={name} />
      </h1>
      <p class="lead">
        Seen <Time at={event.at} /> at <Code of={event.subject.replace(/^url:/, '')} />.{' '}
        <Link to={`${serverPath(name)}#timeline`}>Back to the timeline</Link>
      </p>
      {'review' in comparison ? (
        <DriftResult review={comparison.review} />
      ) : (
        <WithoutVerdict {...comparison} />
      )}
    </Layout>
  );
}

/** A repeated name is numbered, so that each tool shows. */
function byName(tools: readonly unknown[]): Map<string, Tool> {
  const seen = new Map<string, number>();
  return new Map(
    tools.map((tool) => {
      const name = String(Object(tool).name);
      const times = (seen.get(name) ?? 0) + 1;
      seen.set(name, times);
      return [times > 1 ? `${name} (${times})` : name, Object(tool)];
    }),
  );
}

function WithoutVerdict({ fault, ...catalogs }: Malformed) {
  const [before, after] = [byName(catalogs.before), byName(catalogs.after)];
  const changed = [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name), findings: [] }))
    .filter((tool) => JSON.stringify(tool.before) !== JSON.stringify(tool.after));
  return (
    <>
      <Verdict of="INCONCLUSIVE" says="The server listed a malformed catalog. Read the changes yourself.">
        <Text of={fault} />
      </Verdict>
      {changed.slice(0, MOST_TOOLS).map((tool) => (
        <ToolChange tool={tool} texts={[]} />
      ))}
    </>
  );
}
