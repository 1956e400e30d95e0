import { type LookupResult, maskUrl, type ServerSummary } from '@census/core';
import { Section } from '../parts/blocks.tsx';
import { Layout } from '../parts/layout.tsx';
import { PublisherName } from '../parts/publisher.tsx';
import { SearchForm } from '../parts/search-form.tsx';
import { Link, serverPath } from '../parts/site.tsx';
import { Status } from '../parts/status.tsx';
import { Code, Text } from '../parts/text.tsx';
import { plural } from '../words.ts';

export const SEARCH_LIMIT = 50;

interface Found {
  exact: LookupResult;
  similar: ServerSummary[];
  /** The name that the text leads to, even if no row has it. */
  direct: string | undefined;
}

export function SearchPage({ typed, found, error }: { typed: string; found?: Found; error?: string }) {
  // A pasted URL can hold a secret.
  const shown =
    found?.exact.query ?? typed.replace(/\S+/g, (word) => (word.includes('://') ? maskUrl(word) : word));
  return (
    <Layout title={found ? `${shown} · Servers` : 'Servers'}>
      <div class="narrow">
        <h1>Servers</h1>
        <SearchForm typed={shown} error={error} />
        {found ? (
          <Results {...found} />
        ) : (
          <p class="small">
            For example <Link to="/search?q=postgres">postgres</Link> or{' '}
            <Link to={serverPath('npm:@modelcontextprotocol/server-filesystem')}>
              npm:@modelcontextprotocol/server-filesystem
            </Link>
            .
          </p>
        )}
      </div>
    </Layout>
  );
}

function Results({ exact, similar, direct }: Found) {
  const others = similar.filter(({ name }) => !exact.servers.some((server) => server.name === name));
  const count =
    similar.length < SEARCH_LIMIT ? plural(others.length, 'result') : `The first ${others.length} results`;
  return (
    <>
      {!exact.synced && (
        <p class="notice">
          This Census has not finished a sync with the MCP registry, so a server may be missing here.
        </p>
      )}
      {exact.servers.length > 0 ? (
        <Section id="exact" title={exactTitle(exact)}>
          <Servers of={exact.servers} />
        </Section>
      ) : (
        direct && (
          <p class="notice">
            No listing names <Code of={direct} />.{' '}
            <Link to={serverPath(direct)}>Look it up as a package</Link>.
          </p>
        )
      )}
      {others.length > 0 && (
        <Section id="results" title={count}>
          <Servers of={others} />
        </Section>
      )}
      {exact.servers.length + others.length === 0 && !direct && (
        <Section id="results" title="Nothing found">
          <p>
            That says nothing of its safety. Try fewer words, or name a package as <code>npm:name</code> or{' '}
            <code>pypi:name</code>.
          </p>
        </Section>
      )}
    </>
  );
}

function exactTitle({ by_host, servers, query }: LookupResult): string {
  const isListed = servers.some(({ urls }) => urls.includes(query));
  if (!isListed && /^(?:\S+:\/\/)?(?:www\.)?github[.:]/i.test(query))
    return 'Listings that claim this repository';
  if (by_host) return 'No listing has this URL; on the same host';
  return servers.length === 1 ? 'Exact match' : `${servers.length} listings fit equally well`;
}

function Servers({ of }: { of: ServerSummary[] }) {
  return (
    <ul class="servers">
      {of.map(({ name, publisher, status, title, description, version, urls, packages }) => (
        <li>
          <h3>
            <Link to={serverPath(name)}>
              <Code of={name} />
            </Link>{' '}
            {status !== 'active' && <Status of={status} />}
          </h3>
          <p class="clamp">
            <Text of={description ?? title ?? ''} />
          </p>
          <p class="small">
            {publisher && [
              'by ',
              <PublisherName of={publisher} />,
              publisher.verified
                ? ` (${publisher.kind === 'github' ? 'account' : 'domain'} verified) · `
                : ' · ',
            ]}
            <Text
              of={[...new Set([urls.length > 0 && 'hosted', ...packages.map(({ kind }) => kind), version])]
                .filter(Boolean)
                .join(' · ')}
            />
          </p>
        </li>
      ))}
    </ul>
  );
}
