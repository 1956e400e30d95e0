import { fleetQuerySchema, validate } from '@census/contract/schemas';
import { CensusError, isCensusError } from '@census/core';
import { type Context, Hono } from 'hono';
import type { Host } from '../host.ts';
import type { Respond } from '../respond.tsx';
import { MachinePage, ServerPage } from '../views/fleet/detail.tsx';
import { FleetPage, Overview } from '../views/fleet/overview.tsx';
import { Uses } from '../views/fleet/uses.tsx';

const PAGE_SIZE = 200;

/** A form sends its empty fields too. */
const filled = (c: Context) =>
  Object.fromEntries(
    Object.entries(c.req.query()).flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : [])),
  );

function queryOf(given: Record<string, string | undefined>) {
  const {
    limit: _limit,
    format: _format,
    after,
    ...query
  } = validate(fleetQuerySchema, given, 'invalid_query');
  return { query, page: { ...query, after, limit: PAGE_SIZE } };
}

export function fleetRoutes({ visit }: Host, respond: Respond) {
  async function usesOf(c: Context, field: 'server' | 'machine') {
    const fleet = await fleetOf(c);
    const { name = '', after } = filled(c);
    const { page } = queryOf({ [field]: name || undefined, after });
    const found = name ? await fleet.page(page) : undefined;
    if (!found || (found.uses.length === 0 && !after))
      throw new CensusError('not_found', `No current report has this ${field}.`);
    return { name, page: found };
  }

  function fleetOf(c: Context) {
    const { fleet } = visit(c);
    if (!fleet) throw new CensusError('not_found', 'This server keeps no inventory.');
    return fleet();
  }

  return new Hono()
    .get('/fleet', async (c) => {
      const fleet = await fleetOf(c);
      const typed = filled(c);
      try {
        const { query, page } = queryOf(typed);
        const view =
          Object.keys(query).length > 0 ? (
            <Uses
              title="Who runs it"
              page={await fleet.page(page)}
              query={query}
              here={{ path: '/fleet', query }}
            />
          ) : (
            <Overview summary={await fleet.summary()} />
          );
        return respond(c, <FleetPage typed={{ ...typed, ...query }}>{view}</FleetPage>);
      } catch (error) {
        if (!isCensusError(error) || error.code !== 'invalid_query') throw error;
        return respond(c, <FleetPage typed={typed} error={error.message} />, { status: 400 });
      }
    })
    .get('/fleet/server', async (c) => respond(c, <ServerPage {...(await usesOf(c, 'server'))} />))
    .get('/fleet/machine', async (c) => respond(c, <MachinePage {...(await usesOf(c, 'machine'))} />));
}
