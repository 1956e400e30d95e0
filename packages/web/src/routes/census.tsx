import { lookupQuerySchema, stampQuerySchema, validate } from '@census/contract/schemas';
import { CensusError, type LookupResult } from '@census/core';
import { requireStamp } from '@census/engine/metered';
import { type Context, Hono } from 'hono';
import { answerBadge } from '../badge.tsx';
import type { Host, Reads } from '../host.ts';
import type { Respond } from '../respond.tsx';
import { ChangePage } from '../views/drift/change.tsx';
import { SEARCH_LIMIT, SearchPage } from '../views/search.tsx';
import { ServerPage } from '../views/server/page.tsx';

const EVENTS = { shown: 50, most: 200 };

/** The name that a look-up leads to: that of its one row, or of a package that no row lists yet. */
function nameOf({ servers, by_host, facts, query }: LookupResult): string | undefined {
  if (servers.length > 0) return servers.length === 1 && !by_host ? servers[0]?.name : undefined;
  return /^(?:npm:(?:@[\w.-]+\/)?|pypi:)[\w.-]{1,214}$/.test(query) ? query : facts[0]?.subject;
}

export function censusRoutes({ visit, deployment }: Host, respond: Respond) {
  async function search(c: Context, reads: Reads, typed: string, exact: LookupResult) {
    const { servers } = await reads.search(typed, { limit: SEARCH_LIMIT });
    const found = { exact, similar: servers, direct: nameOf(exact) };
    const isMiss = c.req.path === '/lookup' && exact.servers.length === 0;
    return respond(c, <SearchPage typed={typed} found={found} />, { status: isMiss ? 404 : 200 });
  }

  async function lookUp(c: Context) {
    if (!c.req.query('q')?.trim()) return respond(c, <SearchPage typed="" />);
    const reads = await visit(c).reads();
    const { q } = validate(lookupQuerySchema, c.req.query());
    const exact = await reads.lookup(q);
    const name = c.req.path === '/lookup' ? nameOf(exact) : undefined;
    const stamp = name === undefined ? null : await reads.stamp(name);
    if (!stamp) return search(c, reads, q, exact);

    // Read again, since the stamp may have fetched facts.
    const known = await reads.lookup(stamp.server_name);
    const limit = c.req.query('events') === 'all' ? EVENTS.most : EVENTS.shown;
    const history = await reads.history(stamp.server_name, { limit });
    const server = known.servers.find((one) => one.name === name || known.servers.length === 1);
    const page = { stamp, server, facts: server?.facts ?? known.facts, history };
    return respond(c, <ServerPage {...page} canShowMore={limit < EVENTS.most} />);
  }

  return new Hono()
    .get('/search', lookUp)
    .get('/lookup', lookUp)
    .get('/changes', async (c) => {
      const reads = await visit(c).reads();
      const { name } = validate(stampQuerySchema, c.req.query());
      const { events } = await reads.history(name, { limit: EVENTS.most });
      const { from = '', to = '' } = c.req.query();
      // Only a change that was seen, so that a link cannot pin another's catalogs on this name.
      const event = events.find(
        (one) => one.kind === 'tools' && one.from?.digest === from && one.to.digest === to,
      );
      const review = event && (await reads.compareStored(from, to));
      if (!event || !review) throw new CensusError('not_found', 'This Census holds no such change of tools.');
      return respond(c, <ChangePage name={name} event={event} review={review} />);
    })
    .get('/badge.svg', async (c) => {
      const reads = await visit(c).reads();
      const { decision } = requireStamp(await reads.stamp(validate(stampQuerySchema, c.req.query()).name));
      return answerBadge(
        c,
        decision,
        `${deployment.pricing.key_required ? 'private' : 'public'}, max-age=300`,
      );
    });
}
