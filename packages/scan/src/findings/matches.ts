import type { RuleInfo, Tier } from '@census/core/scan';
import type { Place } from '../reading/types.ts';
import type { Hit } from '../rules/rule.ts';
import { TIER_RANK } from '../verdict.ts';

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

  /** `counts` is asked only if there is room for the hit. */
  add(rule: RuleInfo, hit: Hit, place: Place, caller?: string, counts?: () => boolean): void {
    const {
      message,
      tier = rule.tier,
      address,
    }: Exclude<Hit, string> = typeof hit === 'string' ? { message: hit } : hit;
    const key = `${rule.id} ${tier}`;
    const matches = this.#byRule.get(key) ?? new Map<number, Match>();
    this.#byRule.set(key, matches);
    if (matches.size < MAX_PER_RULE && !matches.has(place.at) && counts?.() !== false) {
      matches.set(place.at, {
        rule,
        tier,
        message: caller ? `${message} Called from ${caller}.` : message,
        at: place.at,
        length: place.length,
        addresses: new Set(),
      });
    }
    const addresses = matches.get(place.at)?.addresses;
    if (address && addresses && addresses.size < MAX_ADDRESSES) addresses.add(address);
  }

  /** Takes the hits of a second reading, unless as much has been said of their place. */
  addNew(later: Matches): void {
    const earlier = this.inOrder();
    for (const match of later.inOrder()) {
      const { rule, tier, message, at, addresses } = match;
      const same = earlier.find(
        (one) =>
          one.at === at && one.rule.category === rule.category && TIER_RANK[one.tier] >= TIER_RANK[tier],
      );
      if (same && (same.rule !== rule || same.tier !== tier)) continue;
      for (const address of [undefined, ...addresses]) this.add(rule, { message, tier, address }, match);
    }
  }

  inOrder(): Match[] {
    return [...this.#byRule.values()].flatMap((matches) => [...matches.values()]).sort((a, b) => a.at - b.at);
  }
}
