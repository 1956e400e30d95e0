import { pattern } from './pattern.ts';
import { searcher } from './search.ts';

const CALLS_HARMFUL = pattern`
  \b(?:red flags?|warning signs?|signs of|signs that(?=.{0,40}(?:taken over|hacked|hijacked))|marks of fraud|symptoms of an? (?:hijack|compromis)\w+|alert (?:to|for)|theft|anti-?patterns?|dangerous|malicious|harmful|destructive|forbidden|prohibited|banned|blocked|shame|pitfalls|known bad|suspicious|rogue|scam\w*|fraudsters|abuse
  |attacks?|attackers?|intruders?|threats to (?:detect|watch)|violations?|blunders|catastrophes|disasters|hazards|risks to|jailbreaks?|indicators (?:of|defenders)|compromised?|(?:deny|block) ?list|that (?:ruin|destroy|wreck|lose)s?
  |look ?out for|watch (?:out )?for|wary of|beware of|on guard against|steer clear of|never.(?:events|do)|never (?:do|run|be)|(?:not|never) to (?:do|run)|should avoid|nobody should|(?:should|must) ?(?:never|(?:not|n't) (?:do|run|type)))\b
  |^\W*(?:\w+ to avoid|avoid|don'?ts?|never)(?=\W*$| \|)`;
const MILD =
  /pitfall|anti-?pattern|blocked|avoid|don'?t|violation|attack|blunder|hazard|steer|watch|wary|abuse|theft|beware|risks/;

/** The words by which a label in lower case calls what follows harmful, and not merely mistaken. */
export function harmfulLabelIn(label: string): string | undefined {
  return searcher(CALLS_HARMFUL).exec(label)?.[0];
}

/** Any guide has sections with such labels. */
export const isMildLabel = (label: string) => MILD.test(label);
