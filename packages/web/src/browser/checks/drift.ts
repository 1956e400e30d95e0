import { isCensusError, printable } from '@census/core';
import { DRIFT_CONTRACT, type DriftRequest, type DriftSnapshot } from '@census/core/drift';
import { parseCatalog } from '@census/drift';
import { element, type Field, FieldError, textOf } from '../dom.ts';
import type { Check } from '../form.ts';

export function start(): Check {
  return {
    request: (): DriftRequest => ({
      contract_version: DRIFT_CONTRACT,
      subject: { server_id: 'pasted' },
      annotation_source_trust: 'untrusted',
      baseline: snapshotOf(element('#baseline'), 'approved'),
      current: snapshotOf(element('#current'), 'current'),
    }),
  };
}

/** Read here first, so that a text which is no catalog is never sent. */
function snapshotOf(field: Field, which: string): DriftSnapshot {
  const text = textOf(field, `Paste or drop the ${which} catalog first.`);
  try {
    return { protocol_version: '2025-11-25', complete: true, tools: parseCatalog(text) };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    throw new FieldError(field, `In the ${which} catalog: ${printable(error.message)}`);
  }
}
