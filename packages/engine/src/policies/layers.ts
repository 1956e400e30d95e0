import type { DeliveredPolicy } from '@census/core';
import type { PolicyLayer } from '@census/policy/file';

/** A server and its clients make the same layers of a delivery, so they decide alike. */
export function layersOf({ layers }: Pick<DeliveredPolicy, 'layers'>): PolicyLayer[] {
  return layers.map(({ id, text, tightens_only }) => ({
    level: 'server',
    path: id,
    text,
    tightensOnly: tightens_only,
  }));
}
