import type { Account, AuditList, AuditSummary, Ledger } from '@census/core';
import { Section, Table, Terms } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, useSite } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, Text, Time } from '../../parts/text.tsx';
import { number, plural, sentenceCase } from '../../words.ts';

const short = (digest: string) => digest.replace(/^(?:audit:)?sha256:([\da-f]{12}).*/, '$1');

export function AccountPage({
  account,
  ledger,
  audits,
}: {
  account: Account;
  ledger: Ledger;
  audits: AuditList;
}) {
  return (
    <Layout title="Account">
      <h1>Account</h1>
      {account.role === 'reader' && (
        <p class="lead">
          This key may read the <Link to="/fleet">fleet</Link>: who runs what.
        </p>
      )}
      <div class="columns">
        <div>
          <Audits {...audits} />
          <Entries {...ledger} />
        </div>
        <div class="side first">
          <Section id="balance" title="Balance">
            <p class="figure">{account.credits === null ? 'Unlimited' : plural(account.credits, 'credit')}</p>
            <Terms
              of={{
                'Key id': <Code of={account.key_id} />,
                Label: account.label && <Text of={account.label} />,
                Role: account.role,
                Expires: account.expires_at && <Time at={account.expires_at} />,
                Policy: account.policy_id && <Code of={account.policy_id} />,
                Created: <Time at={account.created_at} />,
              }}
            />
            <form method="post" action={`${useSite().base}/account/sign-out`}>
              <button type="submit">Forget this key</button>
            </form>
          </Section>
        </div>
      </div>
    </Layout>
  );
}

export function Counts({ of }: { of: AuditSummary }) {
  const decisions = (['block', 'review', 'unknown', 'pass'] as const).filter((decision) => of[decision] > 0);
  return (
    <span class="row wrap">
      {decisions.map((decision) => (
        <Status of={decision} label={`${of[decision]} ${decision}`} />
      ))}
    </span>
  );
}

function Audits({ audits, next }: AuditList) {
  const rows = audits.map(({ correlation_id, as_of, config_digest, summary }) => [
    <Link to={`/account/audits/${correlation_id}`}>
      <Time at={as_of} />
    </Link>,
    <Code of={short(config_digest)} />,
    <Counts of={summary} />,
  ]);
  return (
    <Section id="audits" title="Audits">
      {rows.length > 0 ? (
        <Table columns={['When', 'Config', 'Decisions']} rows={rows} />
      ) : (
        <p class="small">This key has no audits.</p>
      )}
      {next !== null && <Link to={`/account?audits=${next}#audits`}>Older audits</Link>}
    </Section>
  );
}

function Entries({ entries, next }: Ledger) {
  const rows = entries.map(({ at, kind, subject, amount }) => [
    <Time at={at} />,
    [sentenceCase(kind), ' ', subject && <Code of={short(subject)} />],
    `${amount > 0 ? '+' : ''}${number(amount)}`,
  ]);
  return (
    <Section id="ledger" title="Ledger">
      {rows.length > 0 ? (
        <Table columns={['When', 'What', 'Credits']} rows={rows} />
      ) : (
        <p class="small">Nothing was granted or charged.</p>
      )}
      {next !== null && <Link to={`/account?ledger=${next}#ledger`}>Older entries</Link>}
    </Section>
  );
}
