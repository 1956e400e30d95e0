import type { FleetPage, FleetQuery, FleetUse } from '@census/core/fleet';
import type { Child } from 'hono/jsx';
import { Section, Table } from '../../parts/blocks.tsx';
import { Link, pathWith } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Age, Code, Path, Text } from '../../parts/text.tsx';
import { plural } from '../../words.ts';

export const MachineLink = ({ name }: { name: string }) => (
  <Link to={pathWith('/fleet/machine', { name })}>
    <Text of={name} />
  </Link>
);

export const ServerLink = ({ name }: { name: string }) => (
  <Link to={pathWith('/fleet/server', { name })}>
    <Path of={name} />
  </Link>
);

function Runs({ use: { server, version, matches, private: isPrivate } }: { use: FleetUse }) {
  return (
    <>
      <ServerLink name={server} /> {version && <Code of={version} />}{' '}
      {isPrivate && <span class="small">private</span>}
      {matches
        .filter(({ via }) => via.length > 1)
        .map(({ via }) => (
          <p class="small">
            via <Path of={via.join(' > ')} />
          </p>
        ))}
    </>
  );
}

const COLUMNS: Record<string, (use: FleetUse) => Child> = {
  Machine: ({ machine }) => <MachineLink name={machine} />,
  Project: ({ project, alias, clients }) => (
    <>
      <Text of={project} />
      <p class="small">
        <Text of={alias} />
        {clients.length > 0 && [' in ', <Text of={clients.join(', ')} />]}
      </p>
    </>
  ),
  Server: (use) => <Runs use={use} />,
  Decision: ({ decision }) => <Status of={decision} />,
  Protection: (use) => (['locked', 'guarded'] as const).filter((mark) => use[mark]).join(', ') || 'none',
  'Last seen': ({ first_seen: first, last_seen: last }) =>
    first &&
    last && (
      <>
        <Age at={last} />
        <p class="small">
          first <Age at={first} />
        </p>
      </>
    ),
};

interface UsesProps {
  title: string;
  page: FleetPage;
  query: FleetQuery;
  /** This page's own address, for the link to the next. */
  here: { path: string; query: object };
}

export function Uses({
  title,
  page: { uses, next, incomplete_servers: incomplete },
  query,
  here,
}: UsesProps) {
  const columns = Object.entries(COLUMNS).filter(
    ([name]) => name !== 'Machine' || query.machine === undefined,
  );
  const machines = new Set(uses.map(({ machine }) => machine)).size;
  return (
    <Section id="uses" title={title}>
      {uses.length === 0 ? (
        <p>No current report has it.</p>
      ) : (
        <>
          <p>
            {plural(uses.length, 'server')} on {plural(machines, 'machine')}
            {next !== null && ', and more on the next page'}.{' '}
            <Link to={pathWith('/v1/inventory', { ...(query as object), format: 'csv' })}>
              Download all as CSV
            </Link>
          </p>
          <Table
            columns={columns.map(([name]) => name)}
            rows={uses.map((use) => columns.map(([, cell]) => cell(use)))}
          />
        </>
      )}
      {next !== null && (
        <p>
          <Link to={pathWith(here.path, { ...here.query, after: next })}>Next page</Link>
        </p>
      )}
      {incomplete.length > 0 && (
        <div class="notice">
          <p>
            <strong>Not checked</strong>
          </p>
          <p>Not all packages of these servers are known, so they may have it too.</p>
          <ul>
            {incomplete.map((name) => (
              <li>
                <ServerLink name={name} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}
