import { CensusError, isCensusError, messageOf } from '@census/core';
import { DRIFT_SERVICE } from '@census/core/drift';
import type { Answer } from '../answer.ts';
import type { Call, Transport } from '../transport.ts';

/** What the caller agrees to pay. There are no defaults: a challenge is believed in nothing. */
export interface PaymentTerms {
  /** A CAIP-2 id, such as `eip155:8453`. */
  network: string;
  /** The address of the token. */
  asset: string;
  payTo: string;
  /** In the token's smallest unit. */
  maxAmount: string | bigint;
  /** How long a signature may stay usable. Default: 300. */
  maxTimeoutSeconds?: number;
}

/** The decoded `PAYMENT-REQUIRED` header of x402 version 2. */
export interface PaymentChallenge {
  x402Version: number;
  resource: { url: string; serviceName?: string };
  accepts: {
    scheme: string;
    network: `${string}:${string}`;
    asset: string;
    amount: string;
    payTo: string;
    maxTimeoutSeconds: number;
    extra: Record<string, unknown>;
  }[];
  extensions?: Record<string, unknown>;
}

export interface DriftPayment {
  terms: PaymentTerms;
  /** Signs a challenge that has passed every check, and gives the x402 payment payload. Called at most once. */
  sign(challenge: PaymentChallenge): Promise<object>;
}

/** Answers a 402 with one signature and one request. Whatever happens after that, nothing is sent again. */
export async function payOnce<Result>(
  transport: Transport,
  call: Call,
  challenged: Answer,
  { terms, sign }: DriftPayment,
  read: (answer: Answer) => Result,
): Promise<Result> {
  const challenge = decodeHeader(challenged, 'payment-required');
  inspect(challenge, terms, transport.urlOf(call));
  call.signal?.throwIfAborted();
  const headers = { 'payment-signature': encodeHeader(await sign(challenge)) };
  let answer: Answer | undefined;
  try {
    answer = await transport.send({ ...call, headers });
    if (answer.status === 200) return read(answer);
    throw new Error(`The server answered with HTTP ${answer.status}.`);
  } catch (cause) {
    throw afterSigning(answer, cause);
  }
}

function inspect(
  challenge: unknown,
  terms: PaymentTerms,
  url: string,
): asserts challenge is PaymentChallenge {
  const { x402Version, resource, accepts, extensions } = (challenge ?? {}) as Partial<PaymentChallenge>;
  const option = Array.isArray(accepts) && accepts.length === 1 ? accepts[0] : undefined;
  const bazaar = extensions?.bazaar as
    | { info?: { input?: { method?: unknown; bodyType?: unknown } } }
    | undefined;
  const sameAddress = (given: unknown, pinned: string) =>
    typeof given === 'string' && given.toLowerCase() === pinned.toLowerCase();
  const { protocol, hostname } = new URL(url);
  const timeout = option?.maxTimeoutSeconds;
  const checks = {
    transport: protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname),
    x402Version: x402Version === 2,
    accepts: Boolean(option),
    scheme: option?.scheme === 'exact',
    network: option?.network === terms.network,
    asset: sameAddress(option?.asset, terms.asset),
    payTo: sameAddress(option?.payTo, terms.payTo),
    amount:
      typeof option?.amount === 'string' &&
      /^\d{1,78}$/.test(option.amount) &&
      BigInt(option.amount) <= BigInt(terms.maxAmount),
    maxTimeoutSeconds:
      typeof timeout === 'number' && timeout > 0 && timeout <= (terms.maxTimeoutSeconds ?? 300),
    // Another method would have the signer sign a different kind of permission.
    assetTransferMethod: (option?.extra?.assetTransferMethod ?? 'eip3009') === 'eip3009',
    serviceName: resource?.serviceName === DRIFT_SERVICE,
    resource: resource?.url === url,
    method: bazaar?.info?.input?.method === 'POST',
    bodyType: bazaar?.info?.input?.bodyType === 'json',
  };
  const term = Object.entries(checks).find(([, holds]) => !holds)?.[0];
  if (term === undefined) return;
  const problem =
    term === 'transport'
      ? 'A payment is sent only over HTTPS'
      : `The challenge's ${term} is not what was agreed`;
  throw new CensusError('payment_terms_refused', `${problem}. Nothing was signed.`, { details: { term } });
}

/** Only a fresh challenge says that nothing was settled; a failed settlement may still reach the chain. */
function afterSigning(answer: Answer | undefined, cause: unknown): CensusError {
  const settlement = answer && decodeHeader(answer, 'payment-response');
  if (answer?.status === 402 && answer.headers.has('payment-required') && !settlement) {
    const reason = (decodeHeader(answer, 'payment-required') as { error?: unknown } | undefined)?.error;
    return new CensusError('payment_rejected', 'The server did not accept the payment.', {
      details: { reason },
    });
  }
  return new CensusError(
    'payment_ambiguous',
    `A payment was sent, but no usable verdict came back. ${messageOf(cause)} Check the wallet before you try again.`,
    {
      cause,
      details: { status: answer?.status, settlement, ...(isCensusError(cause) && { cause: cause.code }) },
    },
  );
}

function decodeHeader({ headers }: Answer, name: string): unknown {
  try {
    const bytes = Uint8Array.from(atob(headers.get(name) ?? ''), (char) => char.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

function encodeHeader(value: object): string {
  return btoa(
    Array.from(new TextEncoder().encode(JSON.stringify(value)), (byte) => String.fromCharCode(byte)).join(''),
  );
}
