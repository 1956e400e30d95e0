import type { FleetPage, FleetUse } from '@census/core/fleet';
import { Section, Terms } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Reasons } from '../../parts/reasons.tsx';
import { Link, serverPath } from '../../parts/site.tsx';
import { Code, Path, Text } from '../../parts/text.tsx';
import { Uses } from './uses.tsx';

interface DetailProps {
  name: string;
  page: FleetPage;
}

const each = (uses: FleetUse[], read: (use: FleetUse) => string | null | undefined) => {
  const values = [...new Set(uses.flatMap((use) => read(use) ?? []))];
  return values.length > 0 && <Code of={values.join(', ')} />;
};

/** Each reason once, however many of the uses have it. */
function Grounds({ uses, withServer }: { uses: FleetUse[]; withServer?: boolean }) {
  const named = uses.flatMap(({ server, reasons }) =>
    reasons.map((reason) => (withServer ? { ...reason, message: `${server}: ${reason.message}` } : reason)),
  );
  const reasons = new Map(named.map((reason) => [reason.message, reason]));
  if (reasons.size === 0) return null;
  return (
    <Section id="reasons" title="What needs a decision">
      <Reasons of={[...reasons.values()]} />
    </Section>
  );
}

const Back = () => (
  <p class="small">
    <Link to="/fleet">Fleet</Link>
  </p>
);

export function ServerPage({ name, page }: DetailProps) {
  const { uses } = page;
  const listed = uses.find((use) => use.server_name !== null && !use.private)?.server_name;
  return (
    <Layout title={`${name} in the fleet`}>
      <Back />
      <h1>
        <Path of={name} />
      </h1>
      <Terms
        of={{
          Versions: each(uses, ({ version }) => version),
          Policy: each(uses, ({ policy_id }) => policy_id),
          'Public record': listed && (
            <Link to={serverPath(listed)}>
              <Path of={listed} />
            </Link>
          ),
        }}
      />
      <Grounds uses={uses} />
      <Uses
        title="Who runs it"
        page={page}
        query={{ server: name }}
        here={{ path: '/fleet/server', query: { name } }}
      />
    </Layout>
  );
}

export function MachinePage({ name, page }: DetailProps) {
  const { uses } = page;
  return (
    <Layout title={`${name} in the fleet`}>
      <Back />
      <h1>
        <Text of={name} />
      </h1>
      <Terms
        of={{
          'Reported by key': each(uses, ({ key_id }) => key_id),
          Policy: each(uses, ({ policy_id }) => policy_id),
        }}
      />
      <Grounds uses={uses} withServer />
      <Uses
        title="What it runs"
        page={page}
        query={{ machine: name }}
        here={{ path: '/fleet/machine', query: { name } }}
      />
    </Layout>
  );
}
