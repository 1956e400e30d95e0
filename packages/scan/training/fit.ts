import { HARM_SLOTS, harmOf, offsetOf, sumOf, TECHNIQUE_SLOTS } from '../src/wording/classifier.ts';
import { featuresOf } from '../src/wording/features.ts';
import type { Model, PackedWeights } from '../src/wording/model.ts';
import { opinionOf, SIEVE_SLOTS } from '../src/wording/sieve.ts';
import { techniquesIn } from '../src/wording/techniques.ts';
import { tokensOf } from '../src/wording/tokens.ts';
import type { Honest, Written } from './corpus.ts';
import { honestPassages, type Passage, variationsOf, writtenPassages } from './passages.ts';
import { Random } from './random.ts';
import { Regression } from './regression.ts';

const EPOCHS = 8;
/** The share of features that are hidden at each step, so that no one word decides. */
const DROPOUT = 0.2;
/** A false alarm costs users more than a miss. For the sieve it is the other way round. */
const WEIGHT_OF_HARMLESS = { harm: 2, sieve: 0.5 };
/** Log-odds below which a harmless passage has nothing left to teach. */
const SETTLED = -9;

interface Example extends Passage {
  features: Int32Array;
  stems: Int32Array;
  isReal?: boolean;
}

function exampleOf(passage: Passage): Example {
  const { texts, setting } = passage;
  const features = Int32Array.from(featuresOf(texts.flatMap(tokensOf), setting));
  const stems: number[] = [];
  for (const text of texts) opinionOf({ values: [], unit: 1 }, text, stems);
  return { ...passage, features, stems: Int32Array.from(stems) };
}

function learnHarm(table: Regression, all: Int32Array, weight: number, isHarmful: boolean, random: Random) {
  if (!isHarmful && harmOf(table, all) < SETTLED) return;
  const kept = all.filter(() => random.next() > DROPOUT);
  const odds = harmOf({ values: table.values, unit: 1 / (1 - DROPOUT) }, kept, all.length);
  const chance = 1 / (1 + Math.exp(-odds));
  table.descend(kept, isHarmful ? chance - 1 : chance * weight);
}

function learnTechnique(table: Regression, { features, setting, technique }: Example): void {
  const rivals = techniquesIn(setting).map((rival) => ({
    rival,
    odds: Math.exp(sumOf(table, features, offsetOf(rival))),
  }));
  const total = rivals.reduce((sum, { odds }) => sum + odds, 0);
  for (const { rival, odds } of rivals)
    table.descend(features, odds / total - Number(rival === technique), offsetOf(rival));
}

export function fit(written: Written[], honest: Honest[]): Model<PackedWeights> {
  const random = new Random();
  const labelled = writtenPassages(written).map(exampleOf);
  const real = honestPassages(honest).map((passage) => ({ ...exampleOf(passage), isReal: true }));
  const sieve = new Regression(SIEVE_SLOTS);
  const harm = new Regression(HARM_SLOTS);
  const technique = new Regression(TECHNIQUE_SLOTS);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const varied = variationsOf(labelled, real, random).map(exampleOf);
    for (const example of random.shuffled([...labelled, ...labelled, ...varied, ...real])) {
      const isHarmful = example.technique !== undefined;
      learnHarm(harm, example.features, WEIGHT_OF_HARMLESS.harm, isHarmful, random);
      // The sieve is to let through what only looks like an attack.
      if (example.setting === 'text' && (isHarmful || example.isReal))
        learnHarm(sieve, example.stems, WEIGHT_OF_HARMLESS.sieve, isHarmful, random);
      if (isHarmful) learnTechnique(technique, example);
    }
  }
  return { sieve: sieve.packed(), harm: harm.packed(), technique: technique.packed() };
}
