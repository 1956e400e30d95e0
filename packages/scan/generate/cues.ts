import { PROSE_CHECKS, type ProseCheck } from '../src/reading/prose-checks.ts';
import { frequencyOf } from './frequency.ts';
import { requiredStrings } from './required-strings.ts';

const MAX_NEEDS = 4;
/** Once a check has one set, another that is met more often than this is not worth looking for. */
const MAX_COST = 0.5;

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

function needsOf(check: ProseCheck) {
  const needs = patternsOf(check)
    .flatMap(([pattern, reach]) =>
      requiredStrings(pattern).map((choice) => ({
        key: choice.join('\n'),
        reach,
        cost: frequencyOf(choice),
      })),
    )
    .filter(({ key }, index, all) => all.findIndex((one) => one.key === key) === index)
    .sort((a, b) => a.cost * (a.reach + 1) - b.cost * (b.reach + 1));
  return needs.filter(({ cost }, index) => index === 0 || cost <= MAX_COST).slice(0, MAX_NEEDS);
}

/** The text of `src/generated/cues.json`. */
export function cueTable(): string {
  const sets = new Map<string, number>();
  const checks = PROSE_CHECKS.map((check) =>
    needsOf(check).flatMap(({ key, reach }) => {
      if (!sets.has(key)) sets.set(key, sets.size);
      return [sets.get(key), reach];
    }),
  );
  const strings = [...sets.keys()].flatMap((key) => key.split('\n'));
  const { size } = new Set(
    strings.flatMap((string) => Array.from(string, (_, end) => string.slice(0, end + 1))),
  );
  if (size + 2 >= 2 ** 16) throw new Error('StringFinder numbers its nodes in 16 bits.');
  const lines = (items: unknown[]) => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  return `{\n"size": ${size},\n"checks": ${lines(checks)},\n"sets": ${lines([...sets.keys()])}\n}\n`;
}
