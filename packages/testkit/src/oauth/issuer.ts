import type { IncomingMessage, ServerResponse } from 'node:http';
import Provider from 'oidc-provider';
import { listen } from './listen.ts';

export const SCOPE = 'notes';
const HOUR = 3600;

/** A real authorization server, whose one user agrees to everything. It takes each refresh token only once. */
export async function startIssuer(resource: string) {
  const { server, origin, close } = await listen();
  const state = { tokenSeconds: HOUR, tokens: [] as string[], refreshes: 0, grantId: '' };
  const provider = new Provider(origin, {
    clients: [
      {
        client_id: 'given',
        client_secret: 'given-secret',
        application_type: 'native',
        redirect_uris: ['http://127.0.0.1/callback'],
        grant_types: ['authorization_code', 'refresh_token'],
      },
    ],
    clockTolerance: 0,
    cookies: { keys: ['test'] },
    scopes: ['openid', 'offline_access', SCOPE],
    rotateRefreshToken: true,
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: {
      AccessToken: () => state.tokenSeconds,
      RefreshToken: HOUR,
      Grant: HOUR,
      Session: HOUR,
      Interaction: HOUR,
    },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      revocation: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_, audience) => ({ scope: SCOPE, audience }),
      },
    },
  });
  provider.on('grant.success', ({ body, oidc }) => {
    const { access_token, refresh_token } = body as Record<string, string>;
    state.tokens.push(...[access_token, refresh_token].filter((token) => token !== undefined));
    if (oidc.params?.grant_type === 'refresh_token') state.refreshes++;
  });

  async function agree(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'user', clientId: String(params.client_id) });
    grant.addOIDCScope(String(params.scope));
    grant.addResourceScope(resource, SCOPE);
    state.grantId = await grant.save();
    await provider.interactionFinished(request, response, {
      login: { accountId: 'user' },
      consent: { grantId: state.grantId },
    });
  }

  const handle = provider.callback();
  server.on('request', (request, response) =>
    (request.url?.startsWith('/interaction/') ? agree : handle)(request, response),
  );
  return {
    origin,
    state,
    close,
    accepts: async (token: string) => (await provider.AccessToken.find(token))?.aud === resource,
    async revoke() {
      await provider.AccessToken.revokeByGrantId(state.grantId);
      await provider.RefreshToken.revokeByGrantId(state.grantId);
    },
  };
}
