import { CensusError } from '@census/core';
import { DRIFT_HEADERS, DRIFT_PATH, DRIFT_RULESETS, type DriftRuleset } from '@census/core/drift';
import { driftLimits } from '@census/drift';
import type { DriftReview } from '@census/engine/drift';
import { driftTools } from '@census/mcp-tools';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { mediaTypeOf, readText } from '../http/body.ts';
import { limitedCallerOf } from '../http/caller.ts';
import type { Services } from '../services.ts';
import { readSettings, wholeNumber } from '../settings/read.ts';
import { answerFailure, STATUSES } from './drift/failure.ts';
import { driftPaths, driftSchemas } from './drift/openapi.ts';
import { readPayment } from './drift/payment.ts';
import { SAMPLE_PATH, sampleResult } from './drift/sample.ts';

/** A body over the contract's limit takes many times its size in memory, so few are worked on at once. */
const LARGE_BODY_BYTES = driftLimits('2026-07-20.1').bytes;

/** What the pages' form needs, so that it keeps the limits of the route. */
export interface DriftForm {
  /** Null when verdicts are free. */
  price: string | null;
  perMinute: number;
  maxBytes: number;
  /** Reads a request body under census-1. Throws `payment_required` where verdicts are charged for. */
  review(c: AppContext): Promise<DriftReview>;
}

export async function driftArea(services: Services): Promise<Area & { form: DriftForm }> {
  const set = readSettings(services.env, {
    CENSUS_DRIFTS_PER_MINUTE: wholeNumber(600),
    CENSUS_LARGE_DRIFTS_AT_ONCE: wholeNumber(4),
  });
  const bucket = { name: 'drift', capacity: set.CENSUS_DRIFTS_PER_MINUTE, periodMs: 60_000 };
  const payment = await readPayment(services);
  let largeAtWork = 0;

  async function compare<Work extends 'check' | 'review'>(c: AppContext, work: Work, ruleset: DriftRuleset) {
    const text = await readText(c, driftLimits(ruleset).bytes);
    const weight = text.length > LARGE_BODY_BYTES ? 1 : 0;
    if (largeAtWork + weight > set.CENSUS_LARGE_DRIFTS_AT_ONCE) {
      throw new CensusError('drift_busy', 'Too many large catalogs are being compared. Try again shortly.', {
        details: { retry_after_seconds: 2 },
      });
    }
    largeAtWork += weight;
    try {
      return await services.drift.run(work, { text }, { ruleset, signal: c.req.raw.signal });
    } finally {
      largeAtWork -= weight;
    }
  }

  const routes = createRoutes()
    .get(SAMPLE_PATH, (c) => c.json(sampleResult(rulesetOf(c))))
    .post(DRIFT_PATH, async (c) => {
      await limitedCallerOf(c, bucket);
      if (mediaTypeOf(c) !== 'application/json') {
        throw new CensusError('INVALID_INPUT', 'Content-Type must be application/json.');
      }
      const ruleset = rulesetOf(c);
      const result = await compare(c, 'check', ruleset);
      const binding = {
        [DRIFT_HEADERS.baseline]: result.hashes.baseline_snapshot,
        [DRIFT_HEADERS.current]: result.hashes.current_snapshot,
        [DRIFT_HEADERS.ruleset]: ruleset,
      };
      c.header('cache-control', 'no-store');
      return payment ? payment.answer(c, result, binding) : c.json(result, 200, binding);
    })
    .all(`${DRIFT_PATH}/:rest{.+}`, () => {
      throw new CensusError('not_found', 'There is no such route. /openapi.json lists them.');
    });

  const form: DriftForm = {
    price: payment?.price ?? null,
    perMinute: bucket.capacity,
    maxBytes: driftLimits('census-1').bytes,
    async review(c) {
      if (payment)
        throw new CensusError('payment_required', `This server charges for verdicts, at ${DRIFT_PATH}.`);
      await limitedCallerOf(c, bucket);
      return compare(c, 'review', 'census-1');
    },
  };

  return {
    routes,
    form,
    answerFailure,
    statuses: STATUSES,
    paths: driftPaths,
    schemas: driftSchemas,
    // The tool would be a way around the payment.
    tools: () => (payment ? [] : driftTools(services.drift.review)),
    close: services.drift.close,
  };
}

function rulesetOf(c: AppContext): DriftRuleset {
  const asked = c.req.query('ruleset') ?? '2026-07-20.1';
  const ruleset = DRIFT_RULESETS.find((name) => name === asked);
  if (ruleset) return ruleset;
  throw new CensusError('INVALID_INPUT', `The parameter ruleset must be ${DRIFT_RULESETS.join(' or ')}.`);
}
