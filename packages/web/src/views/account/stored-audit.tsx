import type { StoredAudit } from '@census/core';
import { Section, Table, Terms } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, serverPath } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, Text, Time } from '../../parts/text.tsx';
import { Counts } from './account.tsx';

export function StoredAuditPage({ audit }: { audit: StoredAudit }) {
  const rows = audit.entries.map(({ alias, server_name, version, decision, reasons }) => [
    <Text of={alias} />,
    server_name === null ? (
      'Not identified'
    ) : (
      <Link to={serverPath(server_name, version)}>
        <Text of={version ? `${server_name} ${version}` : server_name} />
      </Link>
    ),
    <Status of={decision} />,
    <Code of={reasons.join(', ')} />,
  ]);
  return (
    <Layout title="Audit">
      <p class="kicker">
        <Link to="/account">Account</Link>
      </p>
      <h1>
        Audit of <Time at={audit.as_of} />
      </h1>
      <Counts of={audit.summary} />
      <Section id="decisions" title="Decisions at that time">
        <Table columns={['Alias', 'Server', 'Decision', 'Reasons']} rows={rows} />
      </Section>
      <Section id="record" title="Record">
        <Terms
          of={{
            Policy: <Code of={audit.policy.id} />,
            'Config digest': <Code of={audit.config_digest} />,
            'Correlation id': <Code of={audit.correlation_id} />,
          }}
        />
      </Section>
    </Layout>
  );
}
