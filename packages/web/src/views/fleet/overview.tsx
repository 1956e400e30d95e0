import { WORST_FIRST } from '@census/core';
import type { FleetQuery, FleetSummary } from '@census/core/fleet';
import type { PropsWithChildren } from 'hono/jsx';
import { Alert, Copyable, Section, Table } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, useSite } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Age, Code, Text } from '../../parts/text.tsx';
import { number, plural } from '../../words.ts';
import { MachineLink, ServerLink } from './uses.tsx';

type Typed = Partial<Record<keyof FleetQuery, string | undefined>>;

const FIELDS = { server: 'Server', host: 'Host', machine: 'Machine' } as const;
const DELIVERY = { delivered: 'Delivered', waiting: 'Waiting for the receiver', off: 'No webhook was set' };

export function FleetPage({ typed, error, children }: PropsWithChildren<{ typed: Typed; error?: string }>) {
  const plain = { spellcheck: false, autocapitalize: 'off' } as const;
  return (
    <Layout title="Fleet">
      <h1>Fleet</h1>
      <search>
        <form action={`${useSite().base}/fleet`}>
          <label for="package">Package, with a version or range if you like</label>
          <div class="row">
            <input
              id="package"
              name="package"
              type="search"
              value={typed.package}
              placeholder="npm:qs@<6.14.1"
              aria-describedby={error && 'error'}
              {...plain}
            />
            <button type="submit" class="primary">
              Who runs it?
            </button>
          </div>
          <div class="filters">
            {Object.entries(FIELDS).map(([name, label]) => (
              <div>
                <label for={name}>{label}</label>
                <input id={name} name={name} type="text" value={typed[name as keyof Typed]} {...plain} />
              </div>
            ))}
            <div>
              <label for="decision">Decision</label>
              <select id="decision" name="decision">
                <option value="">Any</option>
                {WORST_FIRST.map((decision) => (
                  <option selected={typed.decision === decision}>{decision}</option>
                ))}
              </select>
            </div>
          </div>
          {error && <Alert>{error}</Alert>}
        </form>
      </search>
      {children}
    </Layout>
  );
}

function Alerts({ alerts }: Pick<FleetSummary, 'alerts'>) {
  const rows = alerts.map(({ type, at, message, machine_count, url, delivery }) => [
    <Status of={type.replace('fleet.', '')} />,
    <Text of={message} />,
    <Link to={`/fleet${url.slice(url.indexOf('?'))}`}>{plural(machine_count, 'machine')}</Link>,
    <>
      <Age at={at} />
      <p class="small">{DELIVERY[delivery]}</p>
    </>,
  ]);
  return (
    <Section id="alerts" title="Latest alerts">
      {rows.length > 0 ? (
        <Table columns={['Change', 'Why', 'Affected', 'When']} rows={rows} />
      ) : (
        <p class="small">There has been no alert.</p>
      )}
    </Section>
  );
}

export function Overview({
  summary: { machine_count, judged_at, servers, machines, alerts },
}: {
  summary: FleetSummary;
}) {
  if (machine_count === 0) {
    return (
      <Section id="empty" title="No machine has reported yet">
        <p>
          Run this on a machine that has a member's key in <code>CENSUS_API_KEY</code>.
        </p>
        <Copyable text={`census inventory --send --server ${useSite().publicUrl}`} what="the command" />
      </Section>
    );
  }
  const serverRows = servers.map(({ server, decision, machines, uses, locked, guarded }) => [
    <ServerLink name={server} />,
    <Status of={decision} />,
    number(machines),
    `${number(locked)} of ${number(uses)}`,
    `${number(guarded)} of ${number(uses)}`,
  ]);
  const machineRows = machines.map(({ machine, key_id, first_seen, last_seen }) => [
    <MachineLink name={machine} />,
    <Code of={key_id} />,
    <Age at={first_seen} />,
    <Age at={last_seen} />,
  ]);
  return (
    <>
      <p class="lead">
        {plural(machine_count, 'machine reports', 'machines report')}.
        {judged_at && [' The fleet was last judged ', <Age at={judged_at} />, '.']}
      </p>
      <Alerts alerts={alerts} />
      <Section id="servers" title="Servers">
        <Table columns={['Server', 'Worst decision', 'Machines', 'Locked', 'Guarded']} rows={serverRows} />
        <p>
          <Link to="/v1/inventory?format=csv">Download the whole inventory as CSV</Link>
        </p>
      </Section>
      <Section
        id="machines"
        title={machines.length < machine_count ? 'Machines that reported last' : 'Machines'}
      >
        <Table columns={['Machine', 'Key', 'First seen', 'Last seen']} rows={machineRows} />
      </Section>
    </>
  );
}
