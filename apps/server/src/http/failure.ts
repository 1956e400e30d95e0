import { AUDIT_SPEC, isCensusError } from '@census/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { AppContext, Area } from './area.ts';

export type Statuses = Record<string, ContentfulStatusCode>;

/** An error as a caller may see it. */
export interface Failure {
  status: ContentfulStatusCode;
  code: string;
  message: string;
  details: Record<string, unknown>;
  retryAfterSeconds?: number;
}

const STATUSES: Statuses = {
  invalid_request: 400,
  invalid_query: 400,
  invalid_json: 400,
  invalid_encoding: 400,
  unsupported_config: 400,
  too_many_entries: 400,
  unknown_policy: 400,
  api_key_required: 401,
  invalid_api_key: 401,
  payment_required: 402,
  origin_not_allowed: 403,
  free_keys_off: 403,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  payload_too_large: 413,
  rate_limited: 429,
};

const STORE_RETRY_SECONDS = 2;

/** The cause of a fault on our side goes to the log only: it may name hosts and paths. */
export function failureOf(c: AppContext, error: unknown, statuses?: Statuses): Failure {
  const known = isCensusError(error) ? error : undefined;
  const status = known && (statuses?.[known.code] ?? STATUSES[known.code]);
  if (known && status) {
    const { code, message, line, column } = known;
    const details = line === undefined ? known.details : { ...known.details, line, column };
    const wait = details.retry_after_seconds;
    return { status, code, message, details, ...(typeof wait === 'number' && { retryAfterSeconds: wait }) };
  }
  const { requestId, services } = c.var;
  const details = { request_id: requestId };
  if (known?.code.startsWith('store_')) {
    services.log.error({ ...details, error: known.code }, known.message);
    const message = 'The database is not available, so nothing was checked. Try again shortly.';
    return {
      status: 503,
      code: 'store_unavailable',
      message,
      details,
      retryAfterSeconds: STORE_RETRY_SECONDS,
    };
  }
  // A message may quote the request, so only the stack's frames are kept.
  const frames = error instanceof Error ? error.stack?.match(/^ {4}at .*/gm) : undefined;
  const kind = known?.code ?? (error instanceof Error ? error.name : typeof error);
  services.log.error({ ...details, error: kind, frames }, 'request failed');
  return {
    status: 500,
    code: 'internal_error',
    message: 'The server failed. Its log has the cause.',
    details,
  };
}

/** Answers whatever was thrown, in the area's own shape. */
export function answerError(c: AppContext, error: unknown, area?: Area): Response | Promise<Response> {
  const failure = failureOf(c, error, area?.statuses);
  c.set('failureCode', failure.code);
  if (failure.retryAfterSeconds !== undefined) c.header('retry-after', String(failure.retryAfterSeconds));
  if (failure.status === 401) c.header('www-authenticate', 'Bearer realm="census"');
  return area?.answerFailure?.(c, failure) ?? c.json(auditFailure(c, failure), failure.status);
}

/** The error shape of the audit contract. */
export function auditFailure(c: AppContext, { code, message, details }: Failure): object {
  const keyWouldHelp = code === 'payment_required' || String(details.reason).startsWith('keyless_');
  return {
    ok: false,
    spec: AUDIT_SPEC,
    error: code,
    message,
    ...details,
    ...(keyWouldHelp && upgrade(c, code)),
  };
}

function upgrade(c: AppContext, code: string) {
  const { publicUrl, settings } = c.var.services;
  const account_url = `${publicUrl}/account`;
  const getKey = settings.freeKey
    ? `Get a free key at ${account_url}`
    : "Ask this server's operator for a key";
  const message =
    code === 'payment_required'
      ? "Ask this server's operator to top up the key."
      : `${getKey} and send it as x-api-key (or set CENSUS_API_KEY).`;
  return { upgrade: { account_url, pricing_url: `${publicUrl}/pricing`, message } };
}
