import { CensusError, isCensusError } from '@census/core';
import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
} from '@modelcontextprotocol/client';
import type { Env } from '../settings.ts';
import { checkedEndpoint, endpointFetch } from './endpoints.ts';

export interface Issuer {
  metadata: AuthorizationServerMetadata;
  /** What the token is to be for. */
  resource: string;
  /** What the server asks for, if it says. */
  scope: string | undefined;
}

const failed = (cause: string) => new CensusError('login_failed', cause);

/** A request without a token, whose refusal says where to sign in. */
async function challengeOf(server: URL, env: Env) {
  const answer = await endpointFetch(server, env, { headersOnly: true })(server, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
  });
  return extractWWWAuthenticateParams(answer);
}

/** Finds who issues a server's tokens, and checks every address that signing in would use. */
export async function discoverIssuer(server: URL, env: Env): Promise<Issuer> {
  checkedEndpoint(server, server, 'its URL');
  const { resourceMetadataUrl, scope } = await challengeOf(server, env);
  // The library takes any failure for a missing document, and would go on without it.
  let refusal: CensusError | undefined;
  const fetchFn: FetchLike = (url, init) =>
    endpointFetch(server, env)(url, init).catch((error) => {
      if (isCensusError(error)) refusal ??= error;
      throw error;
    });
  const { authorizationServerMetadata: metadata, resourceMetadata } = await discoverOAuthServerInfo(server, {
    resourceMetadataUrl,
    fetchFn,
  });
  if (refusal) throw refusal;
  if (!metadata)
    throw failed('it does not offer OAuth. If it takes a key, put that in a header of its entry');
  const { issuer, authorization_endpoint, token_endpoint, registration_endpoint } = metadata;
  for (const [name, address] of Object.entries({
    issuer,
    authorization_endpoint,
    token_endpoint,
    registration_endpoint,
  }))
    if (address) checkedEndpoint(address, server, `its ${name.replace('_', ' ')}`);
  if (!metadata.code_challenge_methods_supported?.includes('S256'))
    throw failed('its issuer does not offer PKCE, which MCP requires');
  // A query may hold a key, which is not for the issuer.
  const resource = resourceMetadata?.resource ?? server.origin + server.pathname;
  if (!checkResourceAllowed({ requestedResource: server, configuredResource: resource }))
    throw failed("it asks for a token that is meant for another server's address");
  return { metadata, resource, scope: scope ?? resourceMetadata?.scopes_supported?.join(' ') };
}
