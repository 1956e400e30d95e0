import type { Method, Row } from '@census/core';
import {
  type Address,
  isLoopback,
  isTemplate,
  parseAddress,
  pathFits,
  queryFits,
  queryOf,
} from './address.ts';
import { addressKeys, hostKey, packageKey, templateKey } from './keys.ts';
import type { Lookup } from './lookup.ts';

/** The rows that fit a launch equally well. One row resolves it. */
export interface Match {
  rows: Row[];
  method: Method;
  rowUrl?: string;
}

const METHODS = {
  npm: 'npm_package',
  pypi: 'pypi_package',
  oci: 'oci_image',
  nuget: 'nuget_package',
} as const;

function prefer(rows: Row[], test: (row: Row) => boolean): Row[] {
  const preferred = rows.filter(test);
  return preferred.length > 0 ? preferred : rows;
}

/** Real rows before starter rows, then live rows before deleted ones. */
function best(rows: Row[]): Row[] {
  if (rows.length < 2) return rows;
  const real = prefer(rows, (row) => row.origin !== 'starter');
  return prefer(real, (row) => row.status !== 'deleted');
}

export function matchPackage(kind: keyof typeof METHODS, name: string, lookup: Lookup): Match {
  const method = METHODS[kind];
  const key = packageKey(kind, name);
  const rows = lookup.find(key);
  const own = rows.filter((row) => row.name === key);
  const named = rows.filter((row) => row.name !== key);
  const claim = own[0]?.claimedName;
  const claimed = named.filter((row) => row.name === claim);
  if (claimed.length > 0) return { rows: claimed, method };
  const listed = best(named);
  const isDisowned = listed.length === 1 && claim !== undefined;
  return { rows: listed.length === 0 || isDisowned ? own : listed, method };
}

type Fit = (listed: Address, given: Address) => boolean;

/** From the closest fit to the loosest. */
const FITS: Fit[] = [
  (listed, given) => listed.path === given.path && queryOf(listed) === queryOf(given),
  (listed, given) => listed.path === given.path && queryFits(listed, given),
  (listed, given) => isTemplate(listed.path) && pathFits(listed.path, given.path) && queryFits(listed, given),
];

export function matchUrl(url: string, lookup: Lookup): Match {
  const given = parseAddress(url);
  // A private registry may list a server on the user's own machine, where there is no https.
  const isSidecar = given?.scheme === 'http' && isLoopback(url);
  if (!given || (given.scheme !== 'https' && !isSidecar)) return { rows: [], method: 'remote_url' };
  const near = new Set<Row>();
  for (const key of [...addressKeys(given), templateKey(given)])
    for (const row of lookup.find(key)) near.add(row);
  const listings = listingsOf(near, given);
  for (const fits of FITS) {
    const fitting = listings.filter(({ address }) => fits(address, given));
    if (fitting.length > 0) return matchOf(fitting, 'remote_url');
  }
  const onHost = isSidecar ? [] : listingsOf(lookup.find(hostKey(given)), given);
  const closeness = ({ address }: Listing): number =>
    address.path === given.path ? 0 : isTemplate(address.path) ? 2 : 1;
  return matchOf(
    onHost.sort((a, b) => closeness(a) - closeness(b)),
    'remote_host',
  );
}

interface Listing {
  row: Row;
  url: string;
  address: Address;
}

/** The URLs that these rows list on the given origin. */
function listingsOf(rows: Iterable<Row>, given: Address): Listing[] {
  const listings: Listing[] = [];
  for (const row of rows) {
    for (const { url } of row.remotes) {
      const address = parseAddress(url);
      if (address?.scheme === given.scheme && address.host === given.host)
        listings.push({ row, url, address });
    }
  }
  return listings;
}

function matchOf(listings: Listing[], method: Method): Match {
  const rows = best([...new Map(listings.map(({ row }) => [row.name, row])).values()]);
  return { rows, method, rowUrl: listings.find(({ row }) => row.name === rows[0]?.name)?.url };
}
