import { type Launch, maskUrl, packageSubject, type ServerRecord, type Stamp } from '@census/core';
import { Section, Table } from '../../parts/blocks.tsx';
import { Decided } from '../../parts/reasons.tsx';
import { Link, pathWith } from '../../parts/site.tsx';
import { Status } from '../../parts/status.tsx';
import { Code, Text } from '../../parts/text.tsx';

function isSame({ kind, target }: Launch, listedKind: string, name: string): boolean {
  if (kind !== listedKind || target === null || (kind !== 'npm' && kind !== 'pypi')) return false;
  return packageSubject({ kind, name: target }) === packageSubject({ kind, name });
}

export function Launches({ server, stamp: { launches } }: { server: ServerRecord; stamp: Stamp }) {
  const packages = server.packages.map(({ kind, name, version }) => {
    const judged = launches.find(
      ({ alias, launch }) => alias === `${kind}:${name}` || isSame(launch, kind, name),
    );
    const shown = judged?.version ?? version;
    return {
      runs: <Package kind={kind} name={name} version={judged?.version} />,
      kind: shown ? `${kind}, ${shown}` : kind,
      judged,
    };
  });
  const urls = server.urls.map((url) => {
    const judged = launches.find(({ input }) => input.url === maskUrl(url));
    return { runs: <Code of={url} />, kind: 'hosted', judged };
  });
  const listed = [...packages, ...urls];
  const rows = listed.map(({ runs, kind, judged }) => [
    runs,
    <Text of={kind} />,
    judged ? <Decided of={judged} /> : <Status of="not judged" />,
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

function Package({ kind, name, version }: { kind: string; name: string; version?: string | null }) {
  const ref = version ? `${kind}:${name}${kind === 'npm' ? '@' : '=='}${version}` : `${kind}:${name}`;
  return (
    <>
      <Code of={name} />
      {(kind === 'npm' || kind === 'pypi') && (
        <p class="small">
          <Link to={pathWith('/', { check: 'package', ref })}>Scan its code</Link>
        </p>
      )}
    </>
  );
}
