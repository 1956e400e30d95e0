import { CensusError, isCensusError } from '@census/core';
import { describeFailure } from '../http/failure.ts';
import { objectOf } from '../json.ts';
import { needsAuth, statusOf } from './catalog.ts';

/** The message is in our own words: a server's may repeat a secret that it was given. */
export function listingFailed(error: unknown, details: Record<string, unknown> = {}): CensusError {
  const code = needsAuth(error) ? 'server_needs_auth' : 'tools_not_listed';
  return new CensusError(code, causeOf(error), { details: { ...details, status: statusOf(error) } });
}

function causeOf(error: unknown): string {
  // The client wraps what its fetch throws.
  const { cause: inner } = objectOf(objectOf(error).data ?? error);
  if (isCensusError(inner)) return inner.message;
  if (isCensusError(error)) return error.message;
  const status = statusOf(error);
  if (status)
    return needsAuth(error) ? `it wants credentials (HTTP ${status})` : `it answered HTTP ${status}`;
  const { code } = objectOf(error);
  if (typeof code === 'number' && code < 0) return `it answered with JSON-RPC error ${code}`;
  const { cause, recognised } = describeFailure(error);
  return recognised ? cause : 'it did not answer as an MCP server';
}
