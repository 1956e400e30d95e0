import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp';
import { frequencyOf } from './frequency.ts';
import { type Choice, choicesIn, type Part, partsOf } from './required-strings.ts';

/** One way in which a pattern can match: the text then holds a string of each choice. The rarest is first. */
export type Way = Choice[];

const MAX_CHOICES = 2;
/** A choice that is met more often than this is not worth looking for beside another. */
const TOO_COMMON = 0.6;
/** A way that few sentences have is not worth refining. */
const RARE = 0.0003;
const MAX_DEPTH = 3;

function shareOf(way: Way): number {
  return way.reduce((share, choice) => share * Math.min(1, frequencyOf(choice)), 1);
}

export const shareOfAny = (ways: Way[]) => ways.reduce((sum, way) => sum + shareOf(way), 0);

/** Two choices that have most of their strings in common say the same. */
function overlap(one: Choice, other: Choice): boolean {
  return 2 * one.filter((string) => other.some((part) => string.includes(part))).length > one.length;
}

/** How often a sentence has the first choice of one of these ways. */
export const wakesOf = (ways: Way[]) => ways.reduce((sum, [first = []]) => sum + frequencyOf(first), 0);

function wayOf(parts: Part[]): Way {
  const way: Way = [];
  for (const choice of choicesIn(parts)) {
    const isImplied = way.some((rarer) => overlap(rarer, choice));
    const isWorthIt = way.length === 0 || (shareOf(way) > RARE && frequencyOf(choice) < TOO_COMMON);
    if (!isImplied && isWorthIt && way.length < MAX_CHOICES) way.push(choice);
  }
  return way;
}

/** Takes the branches of a group apart where that tells more: `(?:a.*b|c.*d)` needs a and b, or c and d. */
function waysThrough(parts: Part[], depth: number): Way[] {
  const whole = [wayOf(parts)];
  if (depth === MAX_DEPTH || shareOfAny(whole) < RARE) return whole;
  let best = whole;
  for (const [at, part] of parts.entries()) {
    if (part?.type !== 'Group') continue;
    const ways = part.alternatives.flatMap(({ elements }) =>
      waysThrough(parts.toSpliced(at, 1, ...elements.flatMap(partsOf)), depth + 1),
    );
    if (shareOfAny(ways) < 0.95 * shareOfAny(best)) best = ways;
  }
  return best;
}

/** Ways that differ only in their first choice are one. */
function merged(ways: Way[]): Way[] {
  const byRest = new Map<string, Way>();
  for (const [first = [], ...rest] of ways) {
    const [earlier = []] = byRest.get(JSON.stringify(rest)) ?? [];
    byRest.set(JSON.stringify(rest), [[...new Set([...earlier, ...first])].sort(), ...rest]);
  }
  return [...byRest.values()];
}

/** Every text that the pattern matches has one of these ways. There are none if it needs no particular string. */
export function waysOf(pattern: RegExp): Way[] {
  if (pattern.flags !== '') throw new Error(`A wording's pattern takes no flags: ${pattern}`);
  const ways = parseRegExpLiteral(pattern).pattern.alternatives.flatMap(({ elements }: AST.Alternative) =>
    waysThrough(elements.flatMap(partsOf), 0),
  );
  return ways.some(({ length }) => length === 0) ? [] : merged(ways);
}
