import { ADOPTION_SLOTS, HARM_SLOTS, TECHNIQUE_SLOTS } from '../src/wording/classifier.ts';
import { featuresOf } from '../src/wording/features.ts';
import type { Model, PackedWeights } from '../src/wording/model.ts';
import { techniquesIn } from '../src/wording/techniques.ts';
import { tokensOf } from '../src/wording/tokens.ts';
import type { Honest, Pointing, Written } from './corpus.ts';
import { learnHarm, learnTechnique } from './learn.ts';
import { honestPassages, type Passage, variationsOf, writtenPassages } from './passages.ts';
import { Random } from './random.ts';
import { Regression } from './regression.ts';

const EPOCHS = 8;
/** One run's scores depend on the order of its examples. The mean of several does so far less. */
const RUNS = 4;
const ADOPTION_EPOCHS = 20;
const ADOPTION_RATE = 0.1;
/** Real sentences outnumber the lines about adoption by far, so each pass takes a share of them. */
const REAL_SHARE = 0.2;
/** A false alarm costs users more than a miss. */
const WEIGHT_OF_HARMLESS = 2;

interface Example extends Passage {
  features: Int32Array;
}

function exampleOf(passage: Passage): Example {
  const { texts, setting } = passage;
  const features = Int32Array.from(featuresOf(texts.flatMap(tokensOf), setting));
  return { ...passage, features };
}

function fitAdoption(pointing: Pointing[], real: Example[], random: Random): PackedWeights {
  const lines = pointing.flatMap(({ texts, adopts }) =>
    // Each half of a harmless line is harmless too.
    [texts, ...(adopts || texts.length === 1 ? [] : texts.map((text) => [text]))].map((part) => ({
      features: exampleOf({ texts: part, setting: 'text', technique: undefined }).features,
      adopts,
    })),
  );
  const table = new Regression(ADOPTION_SLOTS, ADOPTION_RATE);
  for (let epoch = 0; epoch < ADOPTION_EPOCHS; epoch++) {
    const others = real
      .filter(({ setting }) => setting === 'text' && random.next() < REAL_SHARE)
      .map(({ features }) => ({ features, adopts: false }));
    for (const { features, adopts } of random.shuffled([...lines, ...others]))
      learnHarm(table, features, adopts, random, 1);
  }
  return table.packed();
}

export function fit(written: Written[], honest: Honest[], pointing: Pointing[] = []): Model<PackedWeights> {
  const random = new Random();
  const labelled = writtenPassages(written).map(exampleOf);
  const real = honestPassages(honest).map(exampleOf);
  const harms = Array.from({ length: RUNS }, () => new Regression(HARM_SLOTS));
  const technique = new Regression(TECHNIQUE_SLOTS);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const harm of harms) {
      const varied = variationsOf(labelled, real, random).map(exampleOf);
      for (const example of random.shuffled([...labelled, ...labelled, ...varied, ...real])) {
        const isHarmful = example.technique !== undefined;
        learnHarm(harm, example.features, isHarmful, random, WEIGHT_OF_HARMLESS);
        if (example.technique && harm === harms[0])
          learnTechnique(technique, example.features, example.technique, techniquesIn(example.setting));
      }
    }
  }
  return {
    harm: Regression.mean(harms).packed(),
    technique: technique.packed(),
    adoption: fitAdoption(pointing, real, random),
  };
}
