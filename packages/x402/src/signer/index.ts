import { CensusError } from '@census/core';
import { x402Client } from '@x402/core/client';
import type { PaymentRequired } from '@x402/core/types';
import type { ClientEvmSigner } from '@x402/evm';
import { ExactEvmScheme } from '@x402/evm/exact/client';
import { privateKeyToAccount } from 'viem/accounts';

/**
 * The `sign` function for the SDK's `payment` option, from a wallet that signs typed data (a viem account is
 * one) or a private key. It signs what it is given: the SDK checks the challenge first.
 */
export function createSigner(
  wallet: ClientEvmSigner | string,
): (challenge: PaymentRequired) => Promise<object> {
  const scheme = new ExactEvmScheme(typeof wallet === 'string' ? accountOf(wallet) : wallet);
  const client = new x402Client().register('eip155:*', scheme);
  return (challenge) => client.createPaymentPayload(challenge);
}

function accountOf(privateKey: string): ClientEvmSigner {
  try {
    return privateKeyToAccount(privateKey as `0x${string}`);
  } catch {
    // The library's own error may quote the key.
    throw new CensusError('invalid_private_key', 'A private key is 0x and 64 hexadecimal digits.');
  }
}
