import { isIP } from 'node:net';
import { CensusError } from '@census/core';
import { type Bucket, type Caller, identityOf } from '@census/meter';
import type { AppContext } from './area.ts';
import { cookieKeyOf } from './key-cookie.ts';

/** Who is calling. Throws for a wrong key. */
export async function callerOf(c: AppContext): Promise<Caller> {
  const caller = c.get('caller') ?? (await c.get('services').meter.identify(addressOf(c), secretOf(c)));
  c.set('caller', caller);
  return caller;
}

/** The caller, who must have a key. */
export async function keyedCallerOf(c: AppContext) {
  const { address, key } = await callerOf(c);
  if (!key) throw new CensusError('api_key_required', 'This needs an API key, sent as the header x-api-key.');
  return { address, key };
}

/** The caller, after taking a token from their own bucket. By default that is the one for reads. */
export async function limitedCallerOf(c: AppContext, bucket?: Bucket): Promise<Caller> {
  const { meter, settings } = c.get('services');
  const caller = await callerOf(c);
  await meter.take(bucket ?? settings.buckets.read, identityOf(caller));
  return caller;
}

export function addressOf(c: AppContext): string {
  const { socket, headers } = c.env.incoming;
  return c.get('services').readAddress(socket.remoteAddress, headers['x-forwarded-for']?.toString());
}

function secretOf(c: AppContext): string | undefined {
  const { headers } = c.env.incoming;
  // Another kind of bearer token is meant for a proxy in front of us.
  return (
    headers['x-api-key']?.toString() ||
    /^Bearer +(census_.*)$/i.exec(headers.authorization ?? '')?.[1] ||
    cookieKeyOf(c)
  );
}

/** Throws `origin_not_allowed` if a browser page on another site made the request. */
export function refuseForeignOrigin(c: AppContext): void {
  const { origin, host } = c.env.incoming.headers;
  const { publicUrl, settings } = c.get('services');
  if (origin === undefined || origin === new URL(publicUrl).origin) return;
  if (settings.allowedOrigins.includes(origin)) return;
  // Matching Host is proof only for a name that no stranger's DNS can point here.
  const name = (host ?? '').replace(/:\d+$|[[\]]/g, '');
  if (origin === `http://${host}` && (name === 'localhost' || isIP(name))) return;
  throw new CensusError(
    'origin_not_allowed',
    'Pages on other sites may not call this. Use a server or a script.',
  );
}
