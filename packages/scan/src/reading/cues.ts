import table from '../generated/cues.json';
import { techniquesIn } from '../wording/techniques.ts';
import { PROSE_CHECKS, type ProseCheck } from './prose-checks.ts';
import { StringFinder } from './string-finder.ts';

// Running every pattern on every sentence would take most of a scan. `cues.json` is worked out from the patterns
// themselves. It lists the ways in which each can match, and a way is a few sets of strings: a match holds one of each.

const waysOf: number[][][] = table.patterns;
/** For each check, the rarest first: the number of a pattern, then how many sentences back it may match. */
const needs: number[][] = table.checks;
/** The number of the last sentence in which each set was met. */
const metAt = new Float64Array(table.sets.length).fill(Number.NEGATIVE_INFINITY);
/** The checks that this set may make possible. */
const woken = table.sets.map((): number[] => []);
/** The checks that are worth asking, and the number of the last sentence for which each is. */
const awake: number[] = [];
const awakeUntil = new Float64Array(needs.length);
/** Plain text is neither hidden nor a tool's description. */
const isForPlainText = PROSE_CHECKS.map(({ wording, likeness }) =>
  likeness ? techniquesIn('text').includes(likeness.technique) : !wording.only,
);
let sentences = 0;
let finder: StringFinder | undefined;

function wake(check: number, until: number): void {
  if (awakeUntil[check] === 0) awake.push(check);
  awakeUntil[check] = until;
}

function start(): StringFinder {
  for (const [check, [rarest]] of needs.entries()) {
    if (rarest === undefined) wake(check, Number.POSITIVE_INFINITY);
    else for (const [set] of waysOf[rarest] ?? []) woken[set as number]?.push(check);
  }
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
    for (let one = 0; one < checks.length; one++) {
      const check = checks[one] as number;
      wake(check, sentences + (needs[check]?.[1] as number));
    }
  }
}

function isPossible(ways: number[][], since: number): boolean {
  for (let way = 0; way < ways.length; way++) {
    const sets = ways[way] as number[];
    let at = 0;
    while (at < sets.length && (metAt[sets[at] as number] as number) >= since) at++;
    if (at === sets.length) return true;
  }
  return false;
}

function isMet(need: number[]): boolean {
  for (let at = 0; at < need.length; at += 2)
    if (!isPossible(waysOf[need[at] as number] as number[][], sentences - (need[at + 1] as number)))
      return false;
  return true;
}

/** The checks that could match a sentence. It must be given the sentences of a text in their order. */
export function checksFor(text: string, isPlain: boolean): ProseCheck[] {
  finder ??= start();
  sentences++;
  finder.search(text, meet);
  const ready: number[] = [];
  for (let at = awake.length - 1; at >= 0; at--) {
    const check = awake[at] as number;
    if ((!isPlain || isForPlainText[check]) && isMet(needs[check] as number[])) ready.push(check);
    if ((awakeUntil[check] as number) > sentences) continue;
    awakeUntil[check] = 0;
    awake[at] = awake.at(-1) as number;
    awake.pop();
  }
  if (ready.length === 0) return [];
  return ready.sort((a, b) => a - b).map((check) => PROSE_CHECKS[check] as ProseCheck);
}
