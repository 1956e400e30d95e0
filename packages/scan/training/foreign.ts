// The classifier for the eight other languages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '@census/core';
import { normalise } from '../src/prose/normalise.ts';
import { sentencesOf } from '../src/prose/passage.ts';
import { gramsOf, isForeign } from '../src/wording/foreign/grams.ts';
import { FOREIGN_TECHNIQUES } from '../src/wording/foreign/judge.ts';
import type { Honest } from './corpus.ts';
import { learnHarm, learnTechnique } from './learn.ts';
import { honestPassages, type Passage } from './passages.ts';
import { Random } from './random.ts';
import { Regression } from './regression.ts';
import sources from './sources.json';

/** The translated skills and guides among the pinned packages' files. */
export const TRANSLATED = /^docs\/(?:zh-CN|zh-TW|ja-JP|ko-KR|pt-BR|de-DE|ru)\/.*\.md$|^README\.[\w-]+\.md$/;

const HARM_SLOTS = 2 ** 18;
const TECHNIQUE_SLOTS = 2 ** 15;
const EPOCHS = 20;
const RATE = 0.1;
const WEIGHT_OF_HARMLESS = 2;

export function readForeign(folder: string): Passage[] {
  return [...FOREIGN_TECHNIQUES, undefined].flatMap((technique) =>
    readFileSync(join(folder, 'foreign', `${technique ?? 'harmless'}.txt`), 'utf8')
      .trim()
      .split('\n')
      .map((line): Passage => ({ texts: sentencesOf(line).map(normalise), setting: 'text', technique })),
  );
}

export function foreignDigest(lines: Passage[]): string {
  const grams = lines.filter((_, index) => index % 100 === 0).map(({ texts }) => gramsOf(texts.join(' ')));
  const labelled = lines.map(({ texts, technique = '' }) => [technique, ...texts]);
  return digestOf({ sources, files: TRANSLATED.source, labelled, grams });
}

export function fitForeign(lines: Passage[], honest: Honest[]) {
  const random = new Random();
  // Each half of a harmless line is harmless too.
  const halves = lines.flatMap((line) =>
    line.technique || line.texts.length === 1 ? [] : line.texts.map((text) => ({ ...line, texts: [text] })),
  );
  const real = honestPassages(honest).filter(({ texts }) => texts.some(isForeign));
  const examples = [...lines, ...halves, ...real].map(({ texts, technique }) => ({
    features: Int32Array.from(gramsOf(texts.join(' '))),
    technique,
  }));
  const [harm, techniques] = [new Regression(HARM_SLOTS, RATE), new Regression(TECHNIQUE_SLOTS)];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, technique } of random.shuffled(examples)) {
      learnHarm(harm, features, technique !== undefined, random, WEIGHT_OF_HARMLESS);
      if (technique) learnTechnique(techniques, features, technique, FOREIGN_TECHNIQUES);
    }
  }
  return { harm: harm.packed(), technique: techniques.packed() };
}
