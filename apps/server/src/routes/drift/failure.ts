import { DRIFT_PATH, DRIFT_SERVICE } from '@census/core/drift';
import type { AppContext } from '../../http/area.ts';
import type { Failure, Statuses } from '../../http/failure.ts';
import { SAMPLE_PATH, SAMPLE_REQUEST } from './sample.ts';

export const STATUSES: Statuses = {
  INVALID_INPUT: 400,
  cancelled: 400,
  UNSUPPORTED_SCHEMA_FEATURE: 422,
  facilitator_malformed: 502,
  facilitator_unavailable: 503,
  drift_busy: 503,
};

const INPUT_ERRORS: Record<number, string> = {
  400: 'INVALID_INPUT',
  413: 'INPUT_TOO_LARGE',
  422: 'UNSUPPORTED_SCHEMA_FEATURE',
};

/** The error shapes of mcp-drift/1. */
export function answerFailure(c: AppContext, failure: Failure): Response {
  const { status, code, message, details } = failure;
  const error = INPUT_ERRORS[status];
  if (!error) {
    const name = code === 'facilitator_unavailable' ? 'SERVICE_CONFIGURATION_ERROR' : code.toUpperCase();
    return c.json({ error: name, message, ...details }, status);
  }
  const { publicUrl } = c.var.services;
  const body = {
    error,
    message,
    product: DRIFT_SERVICE,
    payment_signature_present: c.req.header('payment-signature') !== undefined,
    payment_verified: false,
    payment_settled: false,
    payment_challenge_issued: false,
    path: pathOf(c, failure),
    required_input: {
      product: DRIFT_SERVICE,
      method: 'POST',
      required: Object.keys(SAMPLE_REQUEST),
      example: SAMPLE_REQUEST,
    },
    free_sample: publicUrl + SAMPLE_PATH,
    openapi: `${publicUrl}/openapi.json`,
    agent_guide: `${publicUrl}/docs`,
    retry: `Nothing was charged. Correct the request and POST it to ${DRIFT_PATH} again, without a payment.`,
  };
  return c.json(body, status);
}

/** A fault of a header or a parameter has no path, and one of the whole body has the empty one. */
function pathOf(c: AppContext, { code, details }: Failure): unknown {
  if (code === 'INVALID_INPUT' || code === 'UNSUPPORTED_SCHEMA_FEATURE') return details.path;
  return code === 'payload_too_large' && c.req.header('content-length') !== undefined ? undefined : '';
}
