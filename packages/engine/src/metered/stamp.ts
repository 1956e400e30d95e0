import { CensusError, type Stamp } from '@census/core';

/** For doors that must answer with a stamp or an error. The name is not quoted: it may be a pasted URL. */
export function requireStamp(stamp: Stamp | null): Stamp {
  if (stamp) return stamp;
  throw new CensusError(
    'not_found',
    'No server has exactly this name, so nothing was checked. Look-up and search give names.',
  );
}
