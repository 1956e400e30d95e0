import { rmSync } from 'node:fs';
import { CensusError } from '@census/core';
import { inTurn } from '@census/core/node';
import { type FetchLike, OAuthError, refreshAuthorization } from '@modelcontextprotocol/client';
import { objectOf } from '../json.ts';
import { causeOf, endpointFetch } from './endpoints.ts';
import {
  type LoginPlace,
  pathOf,
  readLogin,
  type SavedLogin,
  saveTokens,
  serverUrl,
  writeLogin,
} from './saved-login.ts';

/** After these, asking again with the same refresh token is of no use. */
const FINAL_REFUSALS = ['invalid_grant', 'invalid_client', 'unauthorized_client', 'invalid_token'];

interface Answer {
  status: number;
  body: { cancel(): Promise<void> } | null;
}

/** The saved sign-in for one URL. It is read anew for each request, so a later `census login` needs no restart. */
export interface Login {
  /** Makes a request with the token, if there is one. After a 401 it renews the token and asks once more. */
  authorized<Result extends Answer>(
    send: (headers: Record<string, string>) => Promise<Result>,
  ): Promise<Result>;
  /** Every token that has been sent, to be kept out of whatever the server says. */
  sentTokens(): string[];
  /** What to tell the user of a 401, given the word by which `census login` finds the server. */
  advice(name: string): string;
}

async function renew(place: LoginPlace, saved: SavedLogin, refreshToken: string): Promise<SavedLogin> {
  try {
    const fetchFn = endpointFetch(serverUrl(place.url), place.env);
    return saveTokens(
      place,
      saved,
      await refreshAuthorization(saved.metadata.issuer, { ...saved, refreshToken, fetchFn }),
    );
  } catch (error) {
    if (!(error instanceof OAuthError && FINAL_REFUSALS.includes(error.code))) throw error;
    return writeLogin(place, { ...saved, refreshToken: undefined });
  }
}

async function tokenOf(place: LoginPlace, rejected?: string): Promise<string | undefined> {
  const isSpent = ({ accessToken, renewAt = Infinity }: SavedLogin) =>
    accessToken === rejected || place.now() >= renewAt;
  const saved = readLogin(place);
  if (!saved?.refreshToken || !isSpent(saved)) return saved?.accessToken;
  try {
    // An issuer that sees one refresh token twice takes it for stolen, and ends the sign-in.
    return await inTurn(pathOf(place), async () => {
      const latest = readLogin(place);
      const isDone = !latest?.refreshToken || latest.accessToken !== saved.accessToken;
      return (isDone ? latest : await renew(place, latest, latest.refreshToken as string))?.accessToken;
    });
  } catch (error) {
    // The old token may have a little life left.
    if (rejected === undefined) return saved.accessToken;
    throw new CensusError('login_not_renewed', `its sign-in could not be renewed: ${causeOf(error)}`);
  }
}

export function openLogin(place: LoginPlace): Login {
  const sent = new Set<string>();
  function headersOf(token: string | undefined): Record<string, string> {
    if (token) sent.add(token);
    return token ? { authorization: `Bearer ${token}` } : {};
  }
  return {
    async authorized(send) {
      const token = await tokenOf(place);
      const answer = await send(headersOf(token));
      const renewed = answer.status === 401 && token ? await tokenOf(place, token) : token;
      if (renewed === token) return answer;
      await answer.body?.cancel();
      return send(headersOf(renewed));
    },
    sentTokens: () => [...sent],
    advice: (name) =>
      readLogin(place)
        ? `its sign-in has expired or was revoked. Run \`census login ${name}\``
        : `it wants credentials (HTTP 401). If it uses OAuth, run \`census login ${name}\``,
  };
}

async function revocationEndpoint({ metadata }: SavedLogin, fetch: FetchLike): Promise<unknown> {
  if ('revocation_endpoint' in metadata) return metadata.revocation_endpoint;
  // The library leaves it out of an OpenID provider's metadata.
  const answer = await fetch(`${metadata.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
  return objectOf(await answer.json()).revocation_endpoint;
}

async function revoke(place: LoginPlace, saved: SavedLogin): Promise<boolean> {
  const { client_id, client_secret } = saved.clientInformation;
  const fetch = endpointFetch(serverUrl(place.url), place.env);
  const endpoint = await revocationEndpoint(saved, fetch);
  // Revoking a refresh token ends its access tokens too.
  const token = saved.refreshToken ?? saved.accessToken;
  const body = new URLSearchParams({ token, client_id, ...(client_secret && { client_secret }) });
  return typeof endpoint === 'string' && (await fetch(endpoint, { method: 'POST', body })).ok;
}

/** Deletes the tokens, and asks the issuer to revoke them. */
export async function signOut(place: LoginPlace): Promise<'revoked' | 'deleted' | 'not_signed_in'> {
  const remove = () => {
    const saved = readLogin(place);
    rmSync(pathOf(place), { force: true });
    return saved;
  };
  // In turn, so that a renewal which is under way cannot bring the file back.
  const saved = readLogin(place) ? await inTurn(pathOf(place), remove) : remove();
  if (!saved) return 'not_signed_in';
  return (await revoke(place, saved).catch(() => false)) ? 'revoked' : 'deleted';
}
