import { lookupQuerySchema, stampQuerySchema, validate } from '@census/contract/schemas';
import { CensusError, type EventRecord, isCensusError, type LookupResult, type Stamp } from '@census/core';
import { requireStamp } from '@census/engine/metered';
import { answerLookup, type LookupAnswer } from '@census/engine/query';
import { type Context, Hono } from 'hono';
import { answerBadge } from '../badge.tsx';
import type { Host, Reads } from '../host.ts';
import type { Respond } from '../respond.tsx';
import { unchecked } from '../scope.ts';
import { ChangePage, type Comparison } from '../views/drift/change.tsx';
import { SEARCH_LIMIT, SearchPage } from '../views/search.tsx';
import { ServerPage } from '../views/server/page.tsx';

const WITH_VERSION = /^\S*[^:\s](?:@|==)[\d^~]\S*$/;
const EVENTS = { shown: 50, most: 200 };

/** The package that a search names, so that it can be looked up even if no row lists it. */
function packageOf({ query, facts }: LookupResult): string | undefined {
  return /^(?:npm:(?:@[\w.-]+\/)?|pypi:)[\w.-]{1,214}(?:[@=][^\s*]+)?$/.test(query)
    ? query
    : facts[0]?.subject;
}

/** Of a package that several rows list, nothing but that may be known. The visitor then picks one. */
const isDecided = (answer: LookupAnswer): answer is LookupAnswer & { stamp: Stamp } =>
  answer.stamp !== null && (answer.servers.length < 2 || answer.stamp.decision !== 'UNKNOWN');

async function comparisonOf(reads: Reads, from: string, to: string): Promise<Comparison | null> {
  try {
    const review = await reads.compareStored(from, to);
    return review && { review };
  } catch (error) {
    if (!isCensusError(error) || !/^[A-Z_]+$/.test(error.code)) throw error;
    // A server can list a malformed catalog. What changed in it still has to show.
    const [before = [], after = []] = await Promise.all([reads.catalog?.(from), reads.catalog?.(to)]);
    return { fault: error.message, before, after };
  }
}

export function censusRoutes({ visit, deployment }: Host, respond: Respond) {
  async function search(c: Context, reads: Reads, typed: string, exact: LookupResult) {
    const { servers } = await reads.search(typed, { limit: SEARCH_LIMIT });
    const found = { exact, similar: servers, direct: packageOf(exact) };
    const isMiss = c.req.path === '/lookup' && exact.servers.length === 0;
    return respond(c, <SearchPage typed={typed} found={found} />, { status: isMiss ? 404 : 200 });
  }

  async function lookUp(c: Context) {
    if (!c.req.query('q')?.trim()) return respond(c, <SearchPage typed="" />);
    const reads = await visit(c).reads();
    const { q } = validate(lookupQuerySchema, c.req.query());
    const exact = c.req.path === '/search' ? await reads.lookup(q) : undefined;
    // A list of servers would lead to their current versions, and not to the one that was typed.
    if (exact && !WITH_VERSION.test(exact.query)) return search(c, reads, q, exact);
    const answer = await answerLookup(q, reads);
    if (!isDecided(answer)) return search(c, reads, q, answer);

    const { stamp } = answer;
    const limit = c.req.query('events') === 'all' ? EVENTS.most : EVENTS.shown;
    const history = await reads.history(stamp.server_name, { limit });
    const own = answer.servers.filter(({ name }) => name === stamp.server_name);
    const servers = own.length > 0 ? own : answer.servers;
    const facts = servers[0]?.facts ?? answer.facts;
    const listed = facts.find(({ kind }) => kind === 'tools')?.value;
    const tools = listed && 'digest' in listed ? await reads.catalog?.(listed.digest) : undefined;
    const page = { stamp, servers, facts, tools, history };
    return respond(c, <ServerPage {...page} canShowMore={limit < EVENTS.most} />);
  }

  return new Hono()
    .get('/search', lookUp)
    .get('/lookup', lookUp)
    .get('/changes', async (c) => {
      const reads = await visit(c).reads();
      const { name } = validate(stampQuerySchema, c.req.query());
      const { events } = await reads.history(name, { limit: EVENTS.most });
      const { from = '', to = '', at } = c.req.query();
      // Only a change that was seen, so that a link cannot pin another's catalogs on this name.
      const fits = (one: EventRecord) =>
        one.kind === 'tools' && one.from?.digest === from && one.to.digest === to;
      const event = events.find((one) => fits(one) && one.at === at) ?? events.find(fits);
      const comparison = event && (await comparisonOf(reads, from, to));
      if (!event || !comparison)
        throw new CensusError('not_found', 'This Census holds no such change of tools.');
      return respond(c, <ChangePage name={name} event={event} comparison={comparison} />);
    })
    .get('/badge.svg', async (c) => {
      const reads = await visit(c).reads();
      const stamp = requireStamp(await reads.stamp(validate(stampQuerySchema, c.req.query()).name));
      const cacheControl = `${deployment.pricing.key_required ? 'private' : 'public'}, max-age=60`;
      return answerBadge(c, stamp.decision, { cacheControl, isPartial: unchecked(stamp) !== null });
    });
}
