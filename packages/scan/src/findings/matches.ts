import type { RuleInfo, Tier } from '@census/contract/scan';
import type { Place } from '../reading/types.ts';
import type { Hit } from '../rules/rule.ts';

/** More of one rule and tier in one file tell a reader nothing new, and cannot change the verdict. */
const MAX_PER_RULE = 25;
const MAX_ADDRESSES = 16;

export interface Match extends Place {
  rule: RuleInfo;
  tier: Tier;
  message: string;
  /** What it downloads from or sends to. A line in a function or a loop can have several. */
  addresses: Set<string>;
}

/** The hits in one file. */
export class Matches {
  readonly #byRule = new Map<string, Map<number, Match>>();

  add(rule: RuleInfo, hit: Hit, place: Place): void {
    const {
      message,
      tier = rule.tier,
      address,
    }: Exclude<Hit, string> = typeof hit === 'string' ? { message: hit } : hit;
    const key = `${rule.id} ${tier}`;
    const matches = this.#byRule.get(key) ?? new Map<number, Match>();
    this.#byRule.set(key, matches);
    if (matches.size < MAX_PER_RULE && !matches.has(place.at)) {
      matches.set(place.at, {
        rule,
        tier,
        message,
        at: place.at,
        length: place.length,
        addresses: new Set(),
      });
    }
    const addresses = matches.get(place.at)?.addresses;
    if (address && addresses && addresses.size < MAX_ADDRESSES) addresses.add(address);
  }

  inOrder(): Match[] {
    return [...this.#byRule.values()].flatMap((matches) => [...matches.values()]).sort((a, b) => a.at - b.at);
  }
}
