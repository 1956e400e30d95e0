import type { Fact, Row } from '@census/core';
import { ADVISORIES, SUMMARIES } from './advisories.ts';
import { SERVERS } from './servers.ts';

/** When the list was last compared with its sources. */
const REVIEWED_AT = Date.UTC(2026, 11, 25);

/** Well-known servers. A row says who a server is, and never stands in for a check. */
export const STARTER_ROWS: Row[] = SERVERS.map(([name, title, ...listings]) => ({
  name,
  origin: 'starter',
  status: 'active',
  title,
  remotes: listings.filter((listing) => listing.startsWith('https:')).map((url) => ({ url })),
  packages: [name, ...listings].flatMap((listing) => {
    const [, kind, packageName] = /^(npm|pypi|oci|nuget):(.+)$/.exec(listing) ?? [];
    return kind && packageName ? [{ kind, name: packageName }] : [];
  }),
  address: null,
  seenAt: REVIEWED_AT,
}));

/** Advisories that hold offline. They are expired from the start, so a source's own record replaces them. */
export const STARTER_ADVISORIES: Fact<'advisory'>[] = ADVISORIES.map(
  ([subject, id, cve, severity, ranges]) => ({
    subject,
    kind: 'advisory',
    key: id,
    value: {
      id,
      aliases: cve ? [cve] : [],
      summary: SUMMARIES[id] ?? '',
      severity,
      ranges,
      versions: [],
    },
    source: 'starter',
    address: `https://osv.dev/vulnerability/${id}`,
    seenAt: REVIEWED_AT,
    expiresAt: REVIEWED_AT,
  }),
);

const packagesOf = (wanted: string): string[] =>
  STARTER_ROWS.flatMap((row) => row.packages.filter(({ kind }) => kind === wanted).map(({ name }) => name));

/** The names that a look-alike would imitate. */
export const WELL_KNOWN: { npm: string[]; pypi: string[]; hosts: string[] } = {
  npm: packagesOf('npm'),
  pypi: packagesOf('pypi'),
  hosts: [...new Set(STARTER_ROWS.flatMap((row) => row.remotes.map(({ url }) => url.split('/')[2] ?? '')))],
};
