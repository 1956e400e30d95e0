import { randomUUID } from 'node:crypto';
import { CensusError, isCensusError } from '@census/core';
import {
  exchangeAuthorization,
  type FetchLike,
  registerClient,
  startAuthorization,
} from '@modelcontextprotocol/client';
import { openCallback } from './callback.ts';
import { discoverIssuer, type Issuer } from './discover.ts';
import { causeOf, checkedEndpoint, endpointFetch, refusalOf } from './endpoints.ts';
import { type LoginPlace, saveTokens, serverUrl } from './saved-login.ts';

const DEFAULT_TIMEOUT_MS = 300_000;

export interface SignInOptions {
  /** A client that is already registered with the issuer. Default: Census registers itself. */
  clientId?: string | undefined;
  clientSecret?: string | undefined;
  /** In place of what the server asks for. */
  scope?: string | undefined;
  /** Where the browser returns to, on 127.0.0.1. Default: any free port. */
  port?: number | undefined;
  /** How long the user may take. Default: five minutes. */
  timeoutMs?: number | undefined;
  /** Asked before anything is registered or opened. */
  confirm(issuer: { issuer: string; scope: string | undefined }): Promise<boolean>;
  /** Sends the user to `url`. `offer` takes the address at which a browser elsewhere ended up, and says if it fits. */
  visit(url: string, offer: (address: string) => boolean): void;
}

const failed = (cause: string) => new CensusError('login_failed', cause);

/** Without `offline_access`, many issuers give no refresh token. */
function scopeOf({ metadata, scope }: Issuer, wanted = scope): string | undefined {
  if (!wanted || !metadata.scopes_supported?.includes('offline_access')) return wanted || undefined;
  return [...new Set([...wanted.split(/[\s,]+/), 'offline_access'])].join(' ');
}

function register({ metadata }: Issuer, redirectUri: string, scope: string | undefined, fetchFn: FetchLike) {
  if (!metadata.registration_endpoint)
    throw failed(
      'its issuer registers no clients by itself. Register one there, and give --client-id and --port',
    );
  const clientMetadata = {
    client_name: 'Census',
    application_type: 'native',
    redirect_uris: [redirectUri],
    grant_types: [
      'authorization_code',
      ...(metadata.grant_types_supported?.includes('refresh_token') === false ? [] : ['refresh_token']),
    ],
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
  return registerClient(metadata.issuer, { metadata, clientMetadata, scope, fetchFn }).catch((error) => {
    throw failed(
      `Census could not register with its issuer: ${causeOf(error)}. Register a client there, and give --client-id and --port`,
    );
  });
}

async function codeFrom(arrived: Promise<URLSearchParams>, timeoutMs = DEFAULT_TIMEOUT_MS) {
  const late = new Promise<null>((resolve) => setTimeout(resolve, timeoutMs, null).unref());
  const parameters = await Promise.race([arrived, late]);
  if (!parameters) throw failed(`nobody signed in within ${timeoutMs / 1000} seconds`);
  const authorizationCode = parameters.get('code');
  if (!authorizationCode) throw failed(refusalOf(parameters.get('error') ?? ''));
  return { authorizationCode, iss: parameters.get('iss') ?? undefined };
}

async function authorize(
  place: LoginPlace,
  issuer: Issuer,
  scope: string | undefined,
  options: SignInOptions,
) {
  const { metadata, resource } = issuer;
  const { clientId, clientSecret } = options;
  const server = serverUrl(place.url);
  const fetchFn = endpointFetch(server, place.env);
  const state = randomUUID();
  const { redirectUri, arrived, offer, close } = await openCallback(state, options.port);
  try {
    const clientInformation = clientId
      ? { client_id: clientId, client_secret: clientSecret }
      : await register(issuer, redirectUri, scope, fetchFn);
    const grant = { metadata, clientInformation, resource };
    const { authorizationUrl, codeVerifier } = await startAuthorization(metadata.issuer, {
      ...grant,
      redirectUrl: redirectUri,
      scope,
      state,
    });
    options.visit(checkedEndpoint(authorizationUrl, server, 'its sign-in page').href, offer);
    const code = await codeFrom(arrived, options.timeoutMs);
    return saveTokens(
      place,
      grant,
      await exchangeAuthorization(metadata.issuer, { ...grant, ...code, codeVerifier, redirectUri, fetchFn }),
    );
  } finally {
    close();
  }
}

/** OAuth's authorization code flow with PKCE. Saves the tokens, and gives their issuer, or null if the user declined. */
export async function signIn(
  place: LoginPlace,
  options: SignInOptions,
): Promise<{ issuer: string; renews: boolean } | null> {
  try {
    const found = await discoverIssuer(serverUrl(place.url), place.env);
    const [{ issuer }, scope] = [found.metadata, scopeOf(found, options.scope)];
    if (!(await options.confirm({ issuer, scope }))) return null;
    return { issuer, renews: (await authorize(place, found, scope, options)).refreshToken !== undefined };
  } catch (error) {
    if (isCensusError(error) && error.code === 'cannot_write') throw error;
    throw new CensusError(
      isCensusError(error) ? error.code : 'login_failed',
      `Cannot sign in: ${causeOf(error)}.`,
    );
  }
}
