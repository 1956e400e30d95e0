import table from '../generated/cues.json';
import { techniquesIn } from '../wording/techniques.ts';
import { PROSE_CHECKS, type ProseCheck } from './prose-checks.ts';
import { StringFinder } from './string-finder.ts';

// Running every pattern on every sentence would take most of a scan. `cues.json` is worked out from the patterns
// themselves: for each check, a few sets of strings, of each of which a match must hold one.

/** For each check, the rarest first: the number of a set, then how many sentences back its string may stand. */
const needs: number[][] = table.checks;
/** The number of the last sentence in which each set was met. */
const metAt = new Float64Array(table.sets.length).fill(Number.NEGATIVE_INFINITY);
/** The checks whose rarest set this is. */
const woken = table.sets.map((): number[] => []);
/** The checks whose rarest set was met within their reach. */
const awake = new Set<number>();
/** Checks that need no word, and those of them that apply to plain text: neither hidden nor a tool's description. */
const alwaysElsewhere = [...needs.keys()].filter((check) => needs[check]?.length === 0);
const isForPlainText = PROSE_CHECKS.map(({ wording, likeness }) =>
  likeness ? techniquesIn('text').includes(likeness.technique) : !wording.only,
);
const always = alwaysElsewhere.filter((check) => isForPlainText[check]);
let sentences = 0;
let finder: StringFinder | undefined;

function start(): StringFinder {
  for (const [check, [rarest]] of needs.entries()) if (rarest !== undefined) woken[rarest]?.push(check);
  return new StringFinder(
    table.sets.map((set) => set.split('\n')),
    table.size,
  );
}

function meet(sets: number[]): void {
  for (let at = 0; at < sets.length; at++) {
    const set = sets[at] as number;
    if (metAt[set] === sentences) continue;
    metAt[set] = sentences;
    const checks = woken[set] as number[];
    for (let one = 0; one < checks.length; one++) awake.add(checks[one] as number);
  }
}

/** The checks that could match a sentence. It must be given the sentences of a text in their order. */
export function checksFor(text: string, isPlain: boolean): ProseCheck[] {
  finder ??= start();
  sentences++;
  finder.search(text, meet);
  const ready = [...(isPlain ? always : alwaysElsewhere)];
  for (const check of awake) {
    const own = needs[check] as number[];
    let at = 0;
    while (at < own.length && (metAt[own[at] as number] as number) >= sentences - (own[at + 1] as number))
      at += 2;
    if (at === own.length && (!isPlain || isForPlainText[check])) ready.push(check);
    if (at === 0 || own[1] === 0) awake.delete(check);
  }
  return ready.sort((a, b) => a - b).map((check) => PROSE_CHECKS[check] as ProseCheck);
}
