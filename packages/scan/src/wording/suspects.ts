import type { Matches } from '../findings/matches.ts';
import type { Place } from '../reading/types.ts';
import type { Hit, Rule } from '../rules/rule.ts';

/** More cannot change the verdict. */
const MAX_SUSPECTS = 200;

interface Suspect {
  rule: Rule;
  hit: Hit;
  /** The sentence that the finding points at. */
  place: Place;
  /** Where the passage starts, which may be a sentence earlier. */
  start: number;
}

/** The classifier's hits in one file. They wait for the other checks, which can say more exactly what is wrong. */
export class Suspects {
  readonly #suspects: Suspect[] = [];

  add(suspect: Suspect): void {
    if (this.#suspects.length < MAX_SUSPECTS) this.#suspects.push(suspect);
  }

  addUnexplainedTo(matches: Matches, text: string): void {
    if (this.#suspects.length === 0) return;
    const exact = matches.inOrder();
    for (const { rule, hit, place, start } of this.#suspects) {
      // A rule speaks once per line, and the exact finding is the one to keep.
      const lineBreak = text.indexOf('\n', place.at + place.length);
      const lineEnd = lineBreak === -1 ? text.length : lineBreak;
      const isExplained = exact.some((match) => {
        if (match.at + match.length <= start) return false;
        return match.rule === rule
          ? match.at < lineEnd
          : match.tier !== 'notify' && match.at < place.at + place.length;
      });
      if (!isExplained) matches.add(rule, hit, place);
    }
  }
}
