import type { ServerRecord, Stamp } from '@census/core';
import { Copyable, Folded, Section, Terms } from '../../parts/blocks.tsx';
import { Link, pathWith, serverPath, useSite } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Age, Path, Text } from '../../parts/text.tsx';

const ORIGINS: Record<ServerRecord['origin'], string> = {
  registry: 'The MCP registry',
  package: 'Its package registry',
  starter: "Census's starter list",
};

export function Listing({ server, stamp }: { server: ServerRecord; stamp: Stamp }) {
  const isDeprecated = stamp.reasons.some(({ code }) => code === 'package_deprecated');
  const { title, status, status_message, version, repository_url, website_url, updated_at, seen_at } = server;
  return (
    <Section id="listing" title="Listing">
      <Terms
        of={{
          Name: server.name !== stamp.server_name && <ListingLink name={server.name} />,
          Title: title && <Text of={title} />,
          Status:
            status !== 'active' ? (
              <Status of={status} />
            ) : isDeprecated ? (
              <Status of="deprecated" label="package deprecated" />
            ) : (
              server.origin === 'registry' && 'Listed'
            ),
          "Publisher's note": status_message && <Text of={status_message} />,
          'Listed version': version && <Text of={version} />,
          Repository: repository_url && <Path of={repository_url} />,
          Website: website_url && <Path of={website_url} />,
          Updated: updated_at && <Age at={updated_at} />,
          Source: [ORIGINS[server.origin], seen_at && [', ', <Age at={seen_at} />]],
        }}
      />
      {(repository_url || website_url) && (
        <p class="small">Addresses are the publisher's claims, so they are not links.</p>
      )}
    </Section>
  );
}

function ListingLink({ name }: { name: string }) {
  return (
    <Link to={serverPath(name)}>
      <Path of={name} />
    </Link>
  );
}

export function Listings({ servers }: { servers: ServerRecord[] }) {
  return (
    <Section id="listing" title={`${servers.length} listings fit equally well`}>
      {servers.map(({ name }) => (
        <p>
          <ListingLink name={name} />
        </p>
      ))}
    </Section>
  );
}

export function Share({ stamp: { server_name: name, decision, as_of } }: { stamp: Stamp }) {
  const { base, publicUrl } = useSite();
  const badge = pathWith('/badge.svg', { name });
  return (
    <Section id="share" title="Badge">
      <p>
        {/* Its own address each time, so that no cached badge can contradict the page. */}
        <img src={base + pathWith('/badge.svg', { name, as_of })} alt={`Census: ${decision}`} height="20" />
      </p>
      <Folded summary="Markdown for a README">
        <Copyable
          text={`[![Census](${publicUrl}${badge})](${publicUrl}${serverPath(name)})`}
          what="Markdown"
        />
      </Folded>
      <p class="small">
        As JSON: <a href={base + pathWith('/v1/stamp', { name })}>decision</a>,{' '}
        <a href={base + pathWith('/v1/lookup', { q: name })}>facts</a>,{' '}
        <a href={base + pathWith('/v1/history', { name })}>history</a>.
      </p>
    </Section>
  );
}
