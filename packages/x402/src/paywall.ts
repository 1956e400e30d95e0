import { CensusError } from '@census/core';
import {
  decodePaymentSignatureHeader,
  encodePaymentRequiredHeader,
  encodePaymentResponseHeader,
} from '@x402/core/http';
import { FacilitatorResponseError, HTTPFacilitatorClient, x402ResourceServer } from '@x402/core/server';
import {
  type Network,
  type PaymentPayload,
  type PaymentRequirements,
  SettleError,
  type SettleResponse,
  VerifyError,
} from '@x402/core/types';
import { ExactEvmScheme } from '@x402/evm/exact/server';
import { declareDiscoveryExtension } from '@x402/extensions/bazaar';

/** Nothing here has a default that could send money or signatures to a stranger. */
export interface PaywallOptions {
  /** The operator's own address. */
  payTo: string;
  /** A CAIP-2 id, such as `eip155:8453`. */
  network: string;
  /** In dollars, such as `$0.02`. It is paid in the network's default stablecoin. */
  price: string;
  facilitatorUrl: string;
  /** Sent to the facilitator as a bearer token. */
  facilitatorToken?: string | undefined;
}

/** A route that takes JSON by POST, as a challenge describes it. */
export interface PaidResource {
  url: string;
  description: string;
  serviceName: string;
  tags: string[];
  exampleInput: object;
  exampleOutput: object;
}

export interface Charge {
  /** Only `paid` lets the result out. `challenged` and `unsettled` are answered with 402. */
  outcome: 'paid' | 'challenged' | 'unsettled';
  /** `PAYMENT-REQUIRED` or `PAYMENT-RESPONSE`. */
  headers: Record<string, string>;
}

export interface Paywall {
  /**
   * Verifies and settles the request's `PAYMENT-SIGNATURE`, or challenges. Call it once the result is ready.
   * Throws `facilitator_unavailable` or `facilitator_malformed`.
   */
  charge(resource: PaidResource, signature: string | undefined): Promise<Charge>;
}

const MAX_TIMEOUT_SECONDS = 300;

/** Throws `invalid_setting` for a price or network that cannot be paid in. The facilitator is first asked at the first charge. */
export async function createPaywall(options: PaywallOptions): Promise<Paywall> {
  const { payTo, price } = options;
  const network = options.network as Network;
  const scheme = new ExactEvmScheme();
  await checkPrice(scheme, price, network);
  const server = new x402ResourceServer(facilitatorOf(options)).register(network, scheme);
  let offer: Promise<PaymentRequirements[]> | undefined;

  async function askFacilitator(): Promise<PaymentRequirements[]> {
    try {
      await server.initialize();
      return await server.buildPaymentRequirements({
        scheme: 'exact',
        payTo,
        price,
        network,
        maxTimeoutSeconds: MAX_TIMEOUT_SECONDS,
      });
    } catch (cause) {
      offer = undefined;
      throw facilitatorFault(cause);
    }
  }

  return {
    async charge(resource, signature) {
      offer ??= askFacilitator();
      const accepts = await offer;
      const payment = paymentIn(signature);
      if (!payment) return challenge(resource, accepts, 'Payment required');
      const terms = server.findMatchingRequirements(accepts, payment);
      if (!terms) return challenge(resource, accepts, 'No matching payment requirements');
      const verified = await server.verifyPayment(payment, terms).catch(notVerified);
      if (!verified.isValid) return challenge(resource, accepts, verified.invalidReason ?? 'Invalid payment');
      const settled = await server.settlePayment(payment, terms).catch(notSettled);
      return {
        outcome: settled.success ? 'paid' : 'unsettled',
        headers: { 'PAYMENT-RESPONSE': encodePaymentResponseHeader(settled) },
      };
    },
  };
}

async function checkPrice(scheme: ExactEvmScheme, price: string, network: Network): Promise<void> {
  const parsed = await scheme.parsePrice(price, network).catch(() => undefined);
  if (parsed && /^[1-9]\d*$/.test(parsed.amount)) return;
  throw new CensusError(
    'invalid_setting',
    `x402 cannot charge ${price} on ${network}: check the price and the network.`,
  );
}

function facilitatorOf({ facilitatorUrl: url, facilitatorToken }: PaywallOptions): HTTPFacilitatorClient {
  // Given no address, the client would fall back to a public facilitator.
  if (!url) throw new CensusError('invalid_setting', 'Payment needs the address of a facilitator.');
  if (!facilitatorToken) return new HTTPFacilitatorClient({ url });
  const headers = { Authorization: `Bearer ${facilitatorToken}` };
  return new HTTPFacilitatorClient({
    url,
    createAuthHeaders: async () => ({ verify: headers, settle: headers, supported: headers }),
  });
}

function paymentIn(signature: string | undefined): PaymentPayload | undefined {
  try {
    const payment = decodePaymentSignatureHeader(signature ?? '');
    return payment.x402Version === 2 ? payment : undefined;
  } catch {
    return undefined;
  }
}

function challenge(
  { exampleInput, exampleOutput, ...resource }: PaidResource,
  accepts: PaymentRequirements[],
  error: string,
): Charge {
  const discovery = {
    method: 'POST',
    bodyType: 'json',
    input: { ...exampleInput },
    inputSchema: { type: 'object' },
    output: { example: exampleOutput },
  } as const;
  const header = encodePaymentRequiredHeader({
    x402Version: 2,
    error,
    resource: { ...resource, mimeType: 'application/json' },
    accepts,
    extensions: declareDiscoveryExtension(discovery),
  });
  return { outcome: 'challenged', headers: { 'PAYMENT-REQUIRED': header } };
}

/** A facilitator may give its refusal with an HTTP error status. */
function notVerified(error: unknown) {
  if (!(error instanceof VerifyError)) throw facilitatorFault(error);
  return { isValid: false, invalidReason: error.invalidReason };
}

function notSettled(error: unknown): SettleResponse {
  if (!(error instanceof SettleError)) throw facilitatorFault(error);
  const { errorReason, errorMessage, payer, transaction, network } = error;
  return { success: false, errorReason, errorMessage, payer, transaction, network };
}

function facilitatorFault(cause: unknown): CensusError {
  if (
    cause instanceof FacilitatorResponseError ||
    (cause instanceof Error && cause.cause instanceof FacilitatorResponseError)
  ) {
    return new CensusError('facilitator_malformed', 'The payment facilitator gave no usable answer.', {
      cause,
    });
  }
  return new CensusError(
    'facilitator_unavailable',
    'The payment facilitator cannot be reached, or does not serve this network.',
    { cause },
  );
}
