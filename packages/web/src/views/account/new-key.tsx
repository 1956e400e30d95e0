import type { NewKey } from '@census/core';
import { Copyable } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, useSite } from '../../parts/site.tsx';
import { plural } from '../../words.ts';

export function NewKeyPage({ created }: { created: NewKey }) {
  return (
    <Layout title="Your new key">
      <div class="narrow">
        <h1>Your new key</h1>
        <p class="lead">
          It has {plural(created.credits ?? 0, 'credit')}. Save it now: it cannot be looked up later.
        </p>
        <Copyable text={created.key} what="key" />
        <p>
          This browser already uses it. For the <code>census</code> command, set <code>CENSUS_API_KEY</code>{' '}
          to the key and <code>CENSUS_URL</code> to <code>{useSite().publicUrl}</code>.
        </p>
        <p>
          <Link to="/">Audit a config</Link> or <Link to="/account">open the account</Link>.
        </p>
      </div>
    </Layout>
  );
}
