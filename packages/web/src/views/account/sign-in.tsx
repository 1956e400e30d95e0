import { Alert, Section } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, useSite } from '../../parts/site.tsx';
import { number, plural } from '../../words.ts';

interface SignInProps {
  error?: string;
  /** A key that was refused. One that works is never written into this page. */
  typed?: string;
  /** The path to go on to. */
  next?: string | undefined;
}

export function SignInPage({ error, typed, next }: SignInProps) {
  const { base, pricing } = useSite();
  return (
    <Layout title="Account">
      <div class="narrow">
        <h1>Account</h1>
        <p class="lead">
          A key is the whole account. Enter yours to use it on these pages, and to see its balance, ledger and
          audits.
        </p>
        <form method="post" action={`${base}/account`}>
          {next && <input type="hidden" name="next" value={next} />}
          <label for="key">API key</label>
          <div class="row">
            <input
              id="key"
              name="key"
              type="password"
              value={typed}
              required
              autocomplete="current-password"
              aria-describedby={error && 'error'}
            />
            <button type="submit" class="primary">
              Use this key
            </button>
          </div>
          {error && <Alert>{error}</Alert>}
          <p class="small">This browser keeps it until it closes, in a cookie that scripts cannot read.</p>
        </form>
        <Section id="new" title="No key yet?">
          {pricing.free_key ? (
            <form method="post" action={`${base}/account/key`}>
              <input type="hidden" name="ticket" value={crypto.randomUUID()} />
              <p>
                A free key has {plural(pricing.free_key.credits, 'credit')}. Each IP address can get{' '}
                {number(pricing.free_key.per_address_per_day)} a day. See{' '}
                <Link to="/pricing">what a credit buys</Link>.
              </p>
              <p>
                <button type="submit">Get a free key</button>
              </p>
            </form>
          ) : (
            <p>Ask the operator of this server for one.</p>
          )}
        </Section>
      </div>
    </Layout>
  );
}
