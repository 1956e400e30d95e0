import { CensusError, type DeliveredPolicy, isCensusError, messageOf } from '@census/core';
import { loadPolicy } from '@census/policy/file';
import { createClient } from '@census/sdk';
import { layersOf } from '../../policies/layers.ts';
import type { Workspace } from '../workspace.ts';
import { isDelivery, keepCopy, type PolicyCopy } from './copies.ts';
import { chosenPolicyId } from './files.ts';

export interface Fetched {
  /** The policy, as the server has it now. */
  copy: PolicyCopy | null;
  /** Why the server's policy could not be had. Null also where it hands none out to this key. */
  fault: string | null;
  /** The server let the time run out. */
  timedOut?: boolean;
}

/** A visitor's key, or a server from before policies were handed out. */
const NONE_ON_OFFER = [403, 404];

/** Asks the server for the key's policy, and keeps a copy that this version of Census can read. */
export async function fetchPolicy(workspace: Workspace, url: string, timeoutMs: number): Promise<Fetched> {
  const policyId = chosenPolicyId(workspace);
  const ask = async (id?: string) => {
    const client = createClient({ url, apiKey: workspace.env.CENSUS_API_KEY, timeoutMs, retries: 0 });
    const delivered = await client.policy({ policyId: id });
    if (!isDelivery(delivered)) throw new CensusError('invalid_response', 'The answer is not a policy.');
    loadPolicy({ layers: layersOf(delivered), base: delivered.base, projectTrusted: false });
    return delivered;
  };
  try {
    const askChoice = async (id: string): Promise<[string, DeliveredPolicy]> => [id, await ask(id)];
    const [own, chosen] = await Promise.all([
      ask(),
      policyId === undefined ? undefined : askChoice(policyId),
    ]);
    return { copy: keepCopy(workspace, url, own, chosen), fault: null };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const isFault = !NONE_ON_OFFER.includes(Number(error.details.status));
    return { copy: null, fault: isFault ? messageOf(error) : null, timedOut: error.code === 'timeout' };
  }
}
