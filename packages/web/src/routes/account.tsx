import { auditPathSchema, auditsQuerySchema, ledgerQuerySchema, validate } from '@census/contract/schemas';
import { isCensusError } from '@census/core';
import { type Context, Hono } from 'hono';
import type { Host } from '../host.ts';
import { baseOf } from '../parts/site.tsx';
import type { Respond } from '../respond.tsx';
import { AccountPage } from '../views/account/account.tsx';
import { NewKeyPage } from '../views/account/new-key.tsx';
import { SignInPage } from '../views/account/sign-in.tsx';
import { StoredAuditPage } from '../views/account/stored-audit.tsx';
import { createKeyDispenser } from './free-keys.ts';

const PAGE_SIZE = 20;
/** A path on this server, so that signing in cannot lead to another site. */
const OWN_PATH = /^\/[a-z][\x21-\x7e]*$/;

export function accountRoutes({ visit, deployment }: Host, respond: Respond) {
  const dispenseKey = createKeyDispenser();
  const goTo = (c: Context, path: string) => c.redirect(baseOf(deployment) + path, 303);

  return new Hono()
    .get('/account', async (c) => {
      if (!visit(c).hasKey) return respond(c, <SignInPage />);
      const own = await visit(c).ownAccount();
      const pageAt = (name: string) => ({ limit: PAGE_SIZE, before: c.req.query(name) });
      const ledger = await own.ledger(validate(ledgerQuerySchema, pageAt('ledger')));
      const audits = await own.audits(validate(auditsQuerySchema, pageAt('audits')));
      return respond(c, <AccountPage account={own.account} ledger={ledger} audits={audits} />);
    })
    .post('/account', async (c) => {
      const form = await visit(c).form();
      const typed = form.get('key')?.trim() ?? '';
      const next = form.get('next')?.match(OWN_PATH)?.[0];
      try {
        await visit(c).signIn(typed);
      } catch (error) {
        if (!isCensusError(error) || error.code !== 'invalid_api_key') throw error;
        return respond(c, <SignInPage error={error.message} typed={typed} next={next} />, { status: 401 });
      }
      return goTo(c, next ?? '/account');
    })
    .post('/account/sign-out', async (c) => {
      await visit(c).form();
      visit(c).signOut();
      return goTo(c, '/account');
    })
    .post('/account/key', async (c) => {
      const created = await dispenseKey(visit(c));
      return created ? respond(c, <NewKeyPage created={created} />, { status: 201 }) : goTo(c, '/account');
    })
    .get('/account/audits/:correlation_id', async (c) => {
      const own = await visit(c).ownAccount();
      const audit = await own.audit(validate(auditPathSchema, c.req.param()).correlation_id);
      return respond(c, <StoredAuditPage audit={audit} />);
    });
}
