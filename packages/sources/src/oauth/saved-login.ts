import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CensusError, sha256 } from '@census/core';
import { replaceFile } from '@census/core/node';
import type {
  AuthorizationServerMetadata,
  OAuthClientInformationMixed,
  OAuthTokens,
} from '@modelcontextprotocol/client';
import type { Env } from '../settings.ts';

/** A token is renewed this long before it ends, or at half its life. */
const RENEWAL_MARGIN_MS = 30_000;

/** One server's sign-in on one machine. */
export interface LoginPlace {
  /** The server's URL. A token is sent to no other. */
  url: string;
  /** Where sign-ins are kept. */
  folder: string;
  /** Read for the proxy variables. */
  env: Env;
  now(): number;
}

/** All that is needed to ask the issuer for a token. */
export interface Grant {
  metadata: AuthorizationServerMetadata;
  clientInformation: OAuthClientInformationMixed;
  resource: string;
}

export interface SavedLogin extends Grant {
  format: 1;
  accessToken: string;
  refreshToken?: string | undefined;
  renewAt?: number | undefined;
}

export function serverUrl(url: string): URL {
  return Object.assign(new URL(url), { hash: '' });
}

export function pathOf({ folder, url }: LoginPlace): string {
  return join(folder, `${sha256(serverUrl(url).href).replace('sha256:', '')}.json`);
}

/** Null if there is none, or it is damaged: signing in again mends that. */
export function readLogin(place: LoginPlace): SavedLogin | null {
  try {
    const saved = JSON.parse(readFileSync(pathOf(place), 'utf8'));
    return saved.format === 1 && typeof saved.accessToken === 'string' && saved.metadata?.issuer
      ? saved
      : null;
  } catch {
    return null;
  }
}

function cannotKeep({ folder }: LoginPlace, cause: unknown): CensusError {
  const message = `The sign-in cannot be kept in ${folder}: ${(cause as NodeJS.ErrnoException).code}. Set CENSUS_HOME to a folder that you can write to.`;
  return new CensusError('cannot_write', message, { cause });
}

export function writeLogin(place: LoginPlace, saved: SavedLogin): SavedLogin {
  const path = pathOf(place);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // A file that is replaced keeps its mode.
    if (existsSync(path)) chmodSync(path, 0o600);
    replaceFile(path, JSON.stringify(saved), { mode: 0o600 });
    return saved;
  } catch (cause) {
    throw cannotKeep(place, cause);
  }
}

export function saveTokens(
  place: LoginPlace,
  { metadata, clientInformation, resource }: Grant,
  tokens: OAuthTokens,
): SavedLogin {
  if (!/^bearer$/i.test(tokens.token_type) || !/^[!-~]+$/.test(tokens.access_token))
    throw new CensusError('login_failed', 'the issuer gave something other than a bearer token');
  const life = (tokens.expires_in ?? 0) * 1000;
  return writeLogin(place, {
    ...{ format: 1, metadata, clientInformation, resource },
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    renewAt: life > 0 ? place.now() + Math.max(life / 2, life - RENEWAL_MARGIN_MS) : undefined,
  });
}
