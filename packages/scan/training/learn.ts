// One step of learning from one passage.
import { harmOf, offsetOf, sumOf } from '../src/wording/classifier.ts';
import type { Technique } from '../src/wording/techniques.ts';
import type { Random } from './random.ts';
import type { Regression } from './regression.ts';

/** The share of features that are hidden at each step, so that no one word decides. */
const DROPOUT = 0.2;
/** Log-odds below which a harmless passage has nothing left to teach. */
const SETTLED = -9;

export function learnHarm(
  table: Regression,
  all: Int32Array,
  isHarmful: boolean,
  random: Random,
  weightOfHarmless: number,
) {
  if (!isHarmful && harmOf(table, all) < SETTLED) return;
  const kept = all.filter(() => random.next() > DROPOUT);
  const odds = harmOf({ values: table.values, unit: 1 / (1 - DROPOUT) }, kept, all.length);
  const chance = 1 / (1 + Math.exp(-odds));
  table.descend(kept, isHarmful ? chance - 1 : chance * weightOfHarmless);
}

export function learnTechnique(
  table: Regression,
  features: Int32Array,
  technique: Technique,
  among: readonly Technique[],
): void {
  const rivals = among.map((rival) => ({
    rival,
    odds: Math.exp(sumOf(table, features, offsetOf(rival))),
  }));
  const total = rivals.reduce((sum, { odds }) => sum + odds, 0);
  for (const { rival, odds } of rivals)
    table.descend(features, odds / total - Number(rival === technique), offsetOf(rival));
}
