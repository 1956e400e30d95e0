import { parseConfig } from '@census/config-parse';
import { CensusError, type ServerEntry } from '@census/core';
import { type AuditBody, readAuditValue } from '@census/engine/metered';
import { type Context, Hono } from 'hono';
import { EXAMPLES } from '../examples.ts';
import type { Host } from '../host.ts';
import { reduceEntries, type SentLaunch } from '../launches.ts';
import type { Respond } from '../respond.tsx';
import { AuditResult } from '../views/audit.tsx';
import { DriftResult } from '../views/drift/result.tsx';
import { checkNamed, LandingPage } from '../views/landing/page.tsx';
import { ScanPage } from '../views/scan/page.tsx';

/** The API's own reading of a body, with the names of variables that the API would ignore. */
function readLaunches(
  body: unknown,
  { entries, policyId }: AuditBody = readAuditValue(body),
): { entries: ServerEntry[]; policyId: string | undefined } {
  const sent = (body as { entries?: (SentLaunch | null)[] }).entries;
  const variablesAt = (index: number) =>
    [sent?.[index]?.variables].flat().filter((name) => typeof name === 'string');
  return { entries: entries.map((entry, index) => ({ ...entry, envNames: variablesAt(index) })), policyId };
}

export function checkRoutes(host: Host, respond: Respond) {
  const { visit, deployment } = host;
  const launches = JSON.stringify({ entries: reduceEntries(parseConfig(EXAMPLES.config).entries) });
  const example = JSON.stringify(readLaunches(JSON.parse(launches)).entries);

  const permalink = (kind: 'paste' | 'package') => async (c: Context) => {
    const pack = await (await visit(c).reads()).scan(kind, c.req.param('id') ?? '');
    if (!pack) throw new CensusError('not_found', 'There is no scan at this address. It may have expired.');
    return respond(c, <ScanPage kind={kind} pack={pack} />);
  };

  return new Hono()
    .get('/', (c) => {
      const check = checkNamed(c.req.query('check'));
      // Never beside a config or a catalog: another's script could read the field.
      const turnstile =
        deployment.scans.turnstileSiteKey !== undefined && (check === 'skill' || check === 'package');
      return respond(c, <LandingPage check={check} policyIds={host.policyIds} />, {
        turnstile,
        keepable: true,
      });
    })
    .post('/results/audit', async (c) => {
      const body = await visit(c).json();
      const { entries, policyId } = readLaunches(body, await visit(c).readConfig?.(body));
      // Else the example would use up a visitor's one audit of the day.
      const report =
        JSON.stringify(entries) === example
          ? await (await visit(c).reads()).auditExample(entries, policyId)
          : await visit(c).audit(entries, policyId);
      return respond(c, <AuditResult report={report} />, { fragment: true });
    })
    .post('/results/drift', async (c) =>
      respond(c, <DriftResult review={await visit(c).drift()} />, { fragment: true }),
    )
    .get('/scan/:id', permalink('paste'))
    .get('/package/:id', permalink('package'));
}
