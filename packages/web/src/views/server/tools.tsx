import type { HistoryResult } from '@census/core';
import { Folded, Section, Table } from '../../parts/blocks.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, Text } from '../../parts/text.tsx';
import { plural } from '../../words.ts';

const SHOWN = { open: 10, most: 200, description: 300 };

/** Most powerful first. Without a hint, MCP takes a tool to be destructive. */
const POWERS = ['May delete or overwrite', 'None given', 'Adds or changes', 'Only reads'] as const;

function powerOf(tool: unknown): (typeof POWERS)[number] {
  const { readOnlyHint, destructiveHint } = Object(Object(tool).annotations);
  if (readOnlyHint === true) return 'Only reads';
  if (typeof destructiveHint !== 'boolean') return 'None given';
  return destructiveHint ? 'May delete or overwrite' : 'Adds or changes';
}

const COUNTED = ['destructive', 'without a hint', 'writing', 'read-only'];

export function powersOf(tools: readonly unknown[]): string {
  const counts = POWERS.flatMap((power, at) => {
    const { length } = tools.filter((tool) => powerOf(tool) === power);
    return length > 0 ? `${length} ${COUNTED[at]}` : [];
  });
  return counts.length > 0 ? `${counts.join(', ')}.` : '';
}

export function Tools({ tools, history }: { tools: readonly unknown[]; history: HistoryResult }) {
  const poisoned = history.events.find(({ kind }) => kind === 'tools')?.poisoned ?? [];
  const isPoisoned = (tool: unknown) => poisoned.some((finding) => finding.tool === Object(tool).name);
  const rank = (tool: unknown) => (isPoisoned(tool) ? -1 : POWERS.indexOf(powerOf(tool)));
  const rows = tools
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, SHOWN.most)
    .map((tool) => {
      const { name, description } = Object(tool);
      const text = typeof description === 'string' ? description : '';
      return [
        <>
          <Code of={String(name).slice(0, SHOWN.description)} />{' '}
          {isPoisoned(tool) && <Status of="block" label="poisoned" />}
          <p class="small">
            <Text of={text.length > SHOWN.description ? `${text.slice(0, SHOWN.description)}…` : text} />
          </p>
        </>,
        powerOf(tool),
      ];
    });
  const table = (some: typeof rows) => <Table kind="tools" columns={['Tool', 'Its hint']} rows={some} />;
  return (
    <Section id="tools" title="Tools">
      <p class="small">
        As its URL lists them without a sign-in. What a tool says of itself is its publisher's claim.
      </p>
      {rows.length > 0 && table(rows.slice(0, SHOWN.open))}
      {rows.length > SHOWN.open && (
        <Folded summary={plural(rows.length - SHOWN.open, 'more tool')}>
          {table(rows.slice(SHOWN.open))}
        </Folded>
      )}
      {tools.length > SHOWN.most && (
        <p class="small">{plural(tools.length - SHOWN.most, 'other')} left out.</p>
      )}
    </Section>
  );
}
