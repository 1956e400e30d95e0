import type { AdvisoryQuery } from '../advisories.ts';
import { unreachable, wrongShape } from '../http/failure.ts';
import { isObject, type JsonObject, objectOf, textOf } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { OSV_ECOSYSTEMS } from './record.ts';

/** A query, and the advisories that OSV names for it: when each id was last modified. */
export interface Hits {
  query: AdvisoryQuery;
  named: Map<string, string | undefined>;
}

const BATCH_SIZE = 1000;
const MAX_PAGES = 50;
/** OSV gives up on a large batch after 35 seconds and sends what it has as a page, which is worth waiting for. */
const SLOW_BATCH = 50;
const SLOW_BATCH_TIMEOUT_MS = 45_000;

export async function queryAll(osv: Upstream, queries: AdvisoryQuery[]): Promise<Hits[]> {
  const all = queries.map((query): Hits => ({ query, named: new Map() }));
  for (let start = 0; start < all.length; start += BATCH_SIZE) {
    let pending: Pending[] = all.slice(start, start + BATCH_SIZE).map((hits) => ({ hits }));
    for (let page = 1; pending.length > 0; page++) {
      if (page > MAX_PAGES) throw unreachable('osv', `its answer went on for more than ${MAX_PAGES} pages`);
      pending = await queryPage(osv, pending);
    }
  }
  return all;
}

interface Pending {
  hits: Hits;
  token?: string;
}

/** Adds one page to the hits, and returns the queries that have more. */
async function queryPage({ http, base, signal }: Upstream, pending: Pending[]): Promise<Pending[]> {
  const queries = pending.map(({ hits: { query }, token }) => ({
    package: { ecosystem: OSV_ECOSYSTEMS[query.kind], name: query.name },
    version: query.version ?? undefined,
    page_token: token,
  }));
  const { body } = await http.json({
    source: 'osv',
    url: `${base}/v1/querybatch`,
    json: { queries },
    refusals: [400],
    ...(queries.length > SLOW_BATCH && { timeoutMs: SLOW_BATCH_TIMEOUT_MS }),
    signal,
  });
  const { results } = objectOf(body);
  if (!Array.isArray(results) || results.length !== pending.length) throw notResults();
  return pending.flatMap(({ hits }, index) => {
    const result: unknown = results[index];
    if (!isObject(result) || 'error' in result) throw notResults();
    const vulns = result.vulns ?? [];
    if (!Array.isArray(vulns)) throw notResults();
    for (const { id, modified } of vulns.map(objectOf)) {
      if (typeof id !== 'string' || !/^\w[\w.:-]{0,99}$/.test(id)) throw notResults();
      hits.named.set(id, textOf(modified));
    }
    const token = textOf(result.next_page_token, 65_536);
    return token ? [{ hits, token }] : [];
  });
}

function notResults(): Error {
  return wrongShape('osv', 'one result for each query');
}

export async function getRecord({ http, base, signal }: Upstream, id: string): Promise<JsonObject> {
  const { body } = await http.json({ source: 'osv', url: recordUrl(base, id), refusals: [404], signal });
  if (!isObject(body) || body.id !== id) throw wrongShape('osv', `the record of ${id}`);
  return body;
}

export function recordUrl(base: string, id: string): string {
  return `${base}/v1/vulns/${encodeURIComponent(id)}`;
}
