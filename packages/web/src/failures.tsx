import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { answerBadge } from './badge.tsx';
import type { Failure, Host } from './host.ts';
import type { Respond } from './respond.tsx';
import { SignInPage } from './views/account/sign-in.tsx';
import { ErrorPage } from './views/error.tsx';
import { SearchPage } from './views/search.tsx';
import { withWait } from './words.ts';

function messageOf({ code, message, details, retryAfterSeconds }: Failure): string {
  if (code === 'api_key_required') return 'That needs a key on this server.';
  if (code === 'method_not_allowed') return 'This address cannot be opened that way.';
  if (code === 'origin_not_allowed')
    return 'The form came from another site. If it did not, the operator must set CENSUS_PUBLIC_URL to this address.';
  if (details.field === 'q') return message.replace('q:', 'A search');
  const reference = details.request_id ? ` Request id: ${details.request_id}.` : '';
  return withWait(message, retryAfterSeconds) + reference;
}

/** Says what went wrong where the visitor was: in the form, in the badge, or else on a page of its own. */
export function answerFailure(c: Context, failure: Failure, host: Host, respond: Respond) {
  const { path, method } = c.req;
  const { status } = failure;
  const error = messageOf(failure);
  // Else a revoked key would spoil every page until the browser is closed.
  if (failure.code === 'invalid_api_key') host.visit(c).signOut();

  if (path.startsWith('/results/')) return c.json({ error }, status as ContentfulStatusCode);
  if (path === '/badge.svg') {
    const word = status === 404 ? 'not listed' : status === 401 ? 'key required' : 'unavailable';
    return answerBadge(c, word, { cacheControl: 'no-store', status: status as ContentfulStatusCode });
  }
  if (status === 401 || (method === 'POST' && path.startsWith('/account'))) {
    const next = method === 'GET' ? path + new URL(c.req.url).search : undefined;
    return respond(c, <SignInPage error={error} next={next} />, { status });
  }
  if (path === '/search' || path === '/lookup')
    return respond(c, <SearchPage typed={c.req.query('q') ?? ''} error={error} />, { status });
  return respond(c, <ErrorPage status={status} message={error} />, { status });
}
