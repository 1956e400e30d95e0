import { PROSE_CHECKS, type ProseCheck } from '../src/reading/prose-checks.ts';
import { shareOfAny, type Way, wakesOf, waysOf } from './ways.ts';

const MAX_NEEDS = 2;
/** Strings that a sentence has more often than this cost more to note than they save. */
const MAX_WAKES = 3;

/** Each pattern that must match, with how many sentences back it may. */
function patternsOf({ wording, likeness }: ProseCheck): [RegExp, number][] {
  if (likeness) return likeness.signs.map((sign) => [sign, 1]);
  const within = (reach: number, ...parts: (RegExp | RegExp[] | undefined)[]) =>
    parts.flat().flatMap((part): [RegExp, number][] => (part ? [[part, reach]] : []));
  return [
    ...within(0, wording.act, wording.followedBy, wording.object, wording.with),
    ...within(2, wording.near),
  ];
}

const known = new Map<string, Way[]>();

function needsOf(check: ProseCheck) {
  return patternsOf(check)
    .map(([pattern, reach]) => {
      const ways = known.get(pattern.source) ?? waysOf(pattern);
      known.set(pattern.source, ways);
      return { ways, reach, share: shareOfAny(ways) * (reach + 1) };
    })
    .filter(({ ways }) => ways.length > 0 && wakesOf(ways) < MAX_WAKES)
    .sort((a, b) => a.share - b.share)
    .slice(0, MAX_NEEDS);
}

/** Numbers things in the order in which they are first met. */
function numberOf<Thing>(thing: Thing, numbers: Map<string, number>): number {
  const key = JSON.stringify(thing);
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

/** The text of `src/generated/cues.json`. */
export function cueTable(): string {
  const [sets, patterns] = [new Map<string, number>(), new Map<string, number>()];
  const numbered = (ways: Way[]) => ways.map((way) => way.map((choice) => numberOf(choice.join('\n'), sets)));
  const checks = PROSE_CHECKS.map((check) =>
    JSON.stringify(needsOf(check).flatMap(({ ways, reach }) => [numberOf(numbered(ways), patterns), reach])),
  );
  const strings = [...sets.keys()].flatMap((key): string[] => JSON.parse(key).split('\n'));
  const { size } = new Set(
    strings.flatMap((string) => Array.from(string, (_, end) => string.slice(0, end + 1))),
  );
  if (size + 2 >= 2 ** 16) throw new Error('StringFinder numbers its nodes in 16 bits.');
  const lines = (items: Iterable<string>) => `[\n${[...items].join(',\n')}\n]`;
  return `{\n"size": ${size},\n"checks": ${lines(checks)},\n"patterns": ${lines(patterns.keys())},\n"sets": ${lines(sets.keys())}\n}\n`;
}
