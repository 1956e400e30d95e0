import { CensusError } from '@census/core';
import { DRIFT_PATH, DRIFT_SERVICE, type DriftResult } from '@census/core/drift';
import * as z from 'zod';
import type { AppContext } from '../../http/area.ts';
import type { Services } from '../../services.ts';
import { type Env, readSettings, webAddress } from '../../settings/read.ts';
import { SAMPLE_PATH, SAMPLE_REQUEST } from './sample.ts';

const DESCRIPTION =
  'A verdict on whether a change to an MCP tool catalog is compatible and keeps its declared safety.';

const matching = (pattern: RegExp, problem: string) => z.string().regex(pattern, problem);

function settingsOf(env: Env) {
  const set = readSettings(env, {
    CENSUS_X402_PAY_TO: matching(
      /^0x(?!0{40})[0-9a-fA-F]{40}$/,
      'must be your address: 0x and 40 hexadecimal digits',
    ).optional(),
    CENSUS_X402_NETWORK: matching(/^eip155:\d+$/, 'must be an EVM network, such as eip155:8453').optional(),
    CENSUS_X402_FACILITATOR_URL: webAddress().optional(),
    CENSUS_X402_FACILITATOR_TOKEN: matching(/^[!-~]+$/, 'must be ASCII without spaces').optional(),
    CENSUS_X402_PRICE: matching(/^\$?\d+(\.\d{1,6})?$/, 'must be an amount of dollars, such as 0.02').default(
      '0.02',
    ),
  });
  const {
    CENSUS_X402_PAY_TO: payTo,
    CENSUS_X402_NETWORK: network,
    CENSUS_X402_FACILITATOR_URL: facilitatorUrl,
  } = set;
  if (payTo && network && facilitatorUrl) {
    const price = `$${set.CENSUS_X402_PRICE.replace('$', '')}`;
    return { payTo, network, facilitatorUrl, price, facilitatorToken: set.CENSUS_X402_FACILITATOR_TOKEN };
  }
  if (!payTo && !network && !facilitatorUrl) return undefined;
  throw new CensusError(
    'invalid_setting',
    'Payment needs all of CENSUS_X402_PAY_TO, CENSUS_X402_NETWORK and CENSUS_X402_FACILITATOR_URL.',
  );
}

/** Payment for verdicts, if the operator has set it up. Only then is its code loaded. */
export async function readPayment(services: Services) {
  const settings = settingsOf(services.env);
  if (!settings) return undefined;
  const { createPaywall } = await import('@census/x402');
  const paywall = await createPaywall(settings);

  return {
    price: settings.price,

    /** The result once it is paid for; else a 402. */
    async answer(c: AppContext, result: DriftResult, binding: Record<string, string>): Promise<Response> {
      const { publicUrl } = services;
      const ruleset = c.req.query('ruleset');
      const resource = {
        url: publicUrl + DRIFT_PATH + (ruleset === undefined ? '' : `?ruleset=${ruleset}`),
        description: DESCRIPTION,
        serviceName: DRIFT_SERVICE,
        tags: ['mcp', 'compatibility', 'security'],
        exampleInput: SAMPLE_REQUEST,
        // The whole result would bring the header near the 4 KB that proxies allow by default.
        exampleOutput: { service: DRIFT_SERVICE, verdict: 'SAFE_ADDITIVE', action: 'ACCEPT_CURRENT' },
      };
      const { outcome, headers } = await paywall.charge(resource, c.req.header('payment-signature'));
      if (outcome === 'paid') return c.json(result, 200, { ...headers, ...binding });
      if (outcome === 'unsettled') return c.json({}, 402, headers);
      return c.json(challengeBody(publicUrl, settings.price), 402, { ...headers, ...binding });
    },
  };
}

function challengeBody(publicUrl: string, price: string) {
  return {
    error: 'PAYMENT_REQUIRED',
    product: DRIFT_SERVICE,
    price,
    currency: 'USD',
    description: DESCRIPTION,
    free_sample: publicUrl + SAMPLE_PATH,
    documentation: `${publicUrl}/openapi.json`,
    payment:
      'Check the terms in the header PAYMENT-REQUIRED, then send the same bytes once more with PAYMENT-SIGNATURE.',
  };
}
