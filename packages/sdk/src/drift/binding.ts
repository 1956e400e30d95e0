import { CensusError } from '@census/core';
import {
  DRIFT_ACTIONS,
  DRIFT_CONTRACT,
  DRIFT_HEADERS,
  DRIFT_SERVICE,
  type DriftResult,
  type DriftRuleset,
} from '@census/core/drift';
import { type Answer, jsonOf } from '../answer.ts';

/** What ties an answer to one request body. A payment's signature does not. */
export interface Binding {
  baseline: string;
  current: string;
  ruleset: DriftRuleset;
}

const isHash = (value: unknown): value is string =>
  typeof value === 'string' && /^sha256:[0-9a-f]{64}$/.test(value);

function expect(holds: unknown, what: string): asserts holds {
  if (holds) return;
  throw new CensusError('invalid_response', `The answer cannot be used: check its ${what}.`, {
    details: { check: what },
  });
}

export function bindingOf({ headers }: Answer, ruleset: DriftRuleset): Binding {
  const baseline = headers.get(DRIFT_HEADERS.baseline);
  const current = headers.get(DRIFT_HEADERS.current);
  expect(isHash(baseline) && isHash(current), 'snapshot headers');
  expect(headers.get(DRIFT_HEADERS.ruleset) === ruleset, 'ruleset header');
  return { baseline, current, ruleset };
}

/** The verdict in a 200, if its headers and its body both carry the binding. */
export function resultOf(answer: Answer, binding: Binding, serverId: string): DriftResult {
  expect(/^application\/json\s*(;|$)/i.test(answer.headers.get('content-type') ?? ''), 'content type');
  const { baseline, current } = bindingOf(answer, binding.ruleset);
  expect(baseline === binding.baseline && current === binding.current, 'snapshot headers');
  const result = jsonOf(answer) as Partial<DriftResult>;
  const { hashes, coverage, verdict } = result;
  expect(result.service === DRIFT_SERVICE, 'service');
  expect(result.contract_version === DRIFT_CONTRACT, 'contract_version');
  expect(result.ruleset_version === binding.ruleset, 'ruleset_version');
  expect(result.subject?.server_id === serverId, 'server_id');
  expect(hashes?.baseline_snapshot === baseline && hashes.current_snapshot === current, 'hashes');
  expect(isHash(hashes.baseline_contract) && isHash(hashes.current_contract), 'hashes');
  expect(
    verdict && Object.hasOwn(DRIFT_ACTIONS, verdict) && result.action === DRIFT_ACTIONS[verdict],
    'verdict',
  );
  expect(
    Array.isArray(result.findings) && coverage?.returned_findings === result.findings.length,
    'coverage',
  );
  expect(coverage.truncated === false && coverage.total_findings === coverage.returned_findings, 'coverage');
  expect(typeof result.service_reuse === 'string', 'service_reuse');
  return result as DriftResult;
}
