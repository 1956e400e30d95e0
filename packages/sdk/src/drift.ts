import { CensusError } from '@census/core';
import {
  DRIFT_PATH,
  type DriftRequestOptions,
  type DriftResult,
  type DriftRuleset,
  driftRequest,
  type Tool,
} from '@census/core/drift';
import { refusalOf } from './answer.ts';
import { bindingOf, resultOf } from './drift/binding.ts';
import { type DriftPayment, payOnce } from './drift/payment.ts';
import type { CallOptions, Transport } from './transport.ts';

export interface DriftOptions extends CallOptions, DriftRequestOptions {
  /** Default: `census-1`. */
  ruleset?: DriftRuleset;
  /** Without it, a server that asks for payment is an error. */
  payment?: DriftPayment;
}

const MIB = 1024 * 1024;

/** The contract's cap. Findings of census-1 are more and carry counterexamples. */
const MAX_ANSWER_BYTES: Record<DriftRuleset, number> = { '2026-07-20.1': 2 * MIB, 'census-1': 16 * MIB };

/** The client's methods for drift verdicts. */
export interface DriftMethods {
  /**
   * Uploads two complete tool catalogs, and gives the verdict once it is shown to answer this very request.
   *
   * @example
   * const result = await census.drift(approvedTools, currentTools);
   */
  drift(baseline: readonly Tool[], current: readonly Tool[], options?: DriftOptions): Promise<DriftResult>;
}

export function driftMethods(transport: Transport): DriftMethods {
  return {
    async drift(baseline, current, options = {}) {
      const { ruleset = 'census-1', payment, signal } = options;
      const request = driftRequest(baseline, current, options);
      const serverId = request.subject.server_id;
      const call = {
        path: DRIFT_PATH,
        query: ruleset === 'census-1' ? { ruleset } : {},
        // Written once: a paid request has to repeat these bytes.
        body: JSON.stringify(request),
        maxBytes: MAX_ANSWER_BYTES[ruleset],
        signal,
      };
      const first = await transport.send(call);
      if (first.status === 200) return resultOf(first, bindingOf(first, ruleset), serverId);
      if (first.status !== 402) throw refusalOf(first);
      if (!payment) {
        throw new CensusError(
          'payment_required',
          'This server charges for drift verdicts. Give the option `payment`.',
        );
      }
      const binding = bindingOf(first, ruleset);
      return payOnce(transport, call, first, payment, (paid) => resultOf(paid, binding, serverId));
    },
  };
}
