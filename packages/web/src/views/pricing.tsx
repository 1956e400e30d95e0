import { Section, Table } from '../parts/blocks.tsx';
import { Layout } from '../parts/layout.tsx';
import { Link, useSite } from '../parts/site.tsx';
import { bytes, number, plural } from '../words.ts';

export function PricingPage() {
  const { metered, credits_per_audit } = useSite().pricing;
  return (
    <Layout title="Pricing and limits">
      <div class="narrow">
        <h1>Pricing and limits</h1>
        <p class="lead">
          {metered
            ? `With a key, an audit costs ${plural(credits_per_audit, 'credit')} per config and UTC day. A refused request costs nothing.`
            : 'This server counts no credits and limits no rates.'}{' '}
          The <code>census</code> command runs every check on your own machine, free.
        </p>
        <Section id="keys" title="Keys">
          <Keys />
        </Section>
        <Section id="audits" title="Audits">
          <AuditLimits />
        </Section>
        <Section id="other" title="Scans, drift and look-ups">
          <OtherLimits />
        </Section>
      </div>
    </Layout>
  );
}

function Keys() {
  const { key_required, free_key, metered } = useSite().pricing;
  if (!metered) {
    return (
      <p>
        {key_required
          ? 'Every check and look-up here needs a key.'
          : 'No key is needed. A key keeps a record of your audits.'}{' '}
        {free_key ? (
          <Link to="/account">Get a free key.</Link>
        ) : (
          'Keys come from the operator of this server.'
        )}
      </p>
    );
  }
  return (
    <p>
      {key_required && 'Every check and look-up here needs a key. '}
      {free_key ? (
        <>
          <Link to="/account">Get a free key</Link> with {plural(free_key.credits, 'credit')}; each IP address
          can get {number(free_key.per_address_per_day)} a day. More credits come from the operator of this
          server.
        </>
      ) : (
        'Keys and credits come from the operator of this server.'
      )}
    </p>
  );
}

function AuditLimits() {
  const { limits, metered, key_required } = useSite().pricing;
  const meteredAt = (limit: number) => (metered ? number(limit) : 'No limit');
  const rows = [
    ['Limit', 'Without a key', 'With a key'],
    [
      'Different configs in a UTC day',
      meteredAt(limits.keyless_configs_per_day),
      metered ? 'While credits last' : 'No limit',
    ],
    ['Servers in a config', number(limits.keyless_entries), number(limits.entries)],
    ['Audits a minute', meteredAt(limits.burst_per_minute), meteredAt(limits.keyed_audits_per_minute)],
    ['Size of a request', bytes(limits.body_bytes), bytes(limits.body_bytes)],
  ];
  const [columns = [], ...shown] = key_required ? rows.map((row) => row.toSpliced(1, 1)) : rows;
  return <Table columns={columns} rows={shown} />;
}

function OtherLimits() {
  const { pricing, scans, drift } = useSite();
  const rate = (limit: number, period: string) =>
    pricing.metered ? `${number(limit)} ${period}` : 'No limit';
  const rows = [
    ['Look-ups, searches and pages', 'Free', rate(pricing.limits.reads_per_minute, 'a minute')],
    [
      `Scans of a text up to ${bytes(scans.maxBodyBytes)}`,
      'Free',
      rate(scans.pasteScansPerHour, 'new ones an hour'),
    ],
    ['Scans of a package', 'Free', rate(scans.packageScansPerHour, 'new ones an hour')],
    ['Scan API and MCP requests', 'Free', rate(pricing.limits.api_requests_per_minute, 'a minute')],
    [
      `Drift verdicts up to ${bytes(drift.maxBytes)}`,
      drift.price ?? 'Free',
      rate(drift.perMinute, 'a minute'),
    ],
  ];
  return <Table columns={['What', 'Price', 'For each caller']} rows={rows} />;
}
