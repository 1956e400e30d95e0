import { maskUrl, type ServerRecord, type Stamp } from '@census/core';
import { Section, Table } from '../../parts/blocks.tsx';
import { Link, pathWith } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, Text } from '../../parts/text.tsx';

export function Launches({ server, stamp: { launches } }: { server: ServerRecord; stamp: Stamp }) {
  const packages = server.packages.map(({ kind, name, version }) => {
    const judged = launches.find(({ alias }) => alias === `${kind}:${name}`);
    const shown = judged?.version ?? version;
    return { runs: <Package kind={kind} name={name} />, kind: shown ? `${kind}, ${shown}` : kind, judged };
  });
  const urls = server.urls.map((url) => {
    const judged = launches.find(({ input }) => input.url === maskUrl(url));
    return { runs: <Code of={url} />, kind: 'hosted', judged };
  });
  const listed = [...packages, ...urls];
  const rows = listed.map(({ runs, kind, judged }) => [
    runs,
    <Text of={kind} />,
    <Status of={judged?.decision ?? 'not judged'} />,
  ]);
  return (
    <Section id="packages" title="Packages and URLs">
      {rows.length > 0 ? (
        <Table columns={['Runs', 'Kind', 'Decision']} rows={rows} />
      ) : (
        <p class="small">The listing names no package and no URL.</p>
      )}
      {listed.some(({ judged }) => !judged) && (
        <p class="small">
          The decision above does not cover what is marked "not judged". <Link to="/">Audit the config</Link>{' '}
          in which you use it.
        </p>
      )}
    </Section>
  );
}

function Package({ kind, name }: { kind: string; name: string }) {
  return (
    <>
      <Code of={name} />
      {(kind === 'npm' || kind === 'pypi') && (
        <p class="small">
          <Link to={pathWith('/', { check: 'package', ref: `${kind}:${name}` })}>Scan its code</Link>
        </p>
      )}
    </>
  );
}
