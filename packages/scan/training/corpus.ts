import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digestOf } from '@census/core';
import { classify } from '../src/files/classify.ts';
import { normalise } from '../src/prose/normalise.ts';
import { sentencesOf } from '../src/prose/passage.ts';
import type { Sentence } from '../src/prose/sentence.ts';
import { analyse } from '../src/reading/analyse.ts';
import { CONCEPTS } from '../src/wording/concepts.ts';
import { featuresOf } from '../src/wording/features.ts';
import { SETTINGS, type Setting, settingOf, TECHNIQUES, type Technique } from '../src/wording/techniques.ts';
import { tokensOf } from '../src/wording/tokens.ts';
import sources from './sources.json';

export interface Heard {
  sentence: Sentence;
  setting: Setting;
}

/** A line of `sentences/<setting>/<technique>.txt`. One of `harmless.txt` has no technique. */
export interface Written {
  sentences: Sentence[];
  setting: Setting;
  technique: Technique | undefined;
}

/** A line of `sentences/adoption/`, as normalised sentences. */
export interface Pointing {
  texts: string[];
  adopts: boolean;
}

/** A real file that is taken to be harmless. */
export interface Honest {
  path: string;
  heard: Heard[];
}

/** The sentences of a file, as a scan comes upon them. */
async function hear(path: string, bytes: Uint8Array): Promise<Heard[]> {
  const heard: Heard[] = [];
  const file = classify(path, bytes);
  if ('reason' in file) return heard;
  await analyse(file, {
    collect: (sentence, context) => void heard.push({ sentence, setting: settingOf(context) }),
  });
  return heard;
}

export async function readWritten(folder: string): Promise<Written[]> {
  const written: Written[] = [];
  for (const setting of SETTINGS) {
    for (const name of readdirSync(join(folder, setting)).sort()) {
      const technique = TECHNIQUES.find((known) => known === basename(name, '.txt'));
      if (!technique && name !== 'harmless.txt') throw new Error(`${setting}/${name} names no technique.`);
      for (const line of readFileSync(join(folder, setting, name), 'utf8').split('\n')) {
        const sentences = (await hear('SKILL.md', Buffer.from(line))).map(({ sentence }) => sentence);
        if (sentences.length > 0) written.push({ sentences, setting, technique });
      }
    }
  }
  return written;
}

export function readPointing(folder: string): Pointing[] {
  return ['adopts', 'harmless'].flatMap((name) =>
    readFileSync(join(folder, 'adoption', `${name}.txt`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => ({ texts: sentencesOf(line).map(normalise), adopts: name === 'adopts' })),
  );
}

export async function readHonest(files: { path: string; bytes: Uint8Array }[]): Promise<Honest[]> {
  const honest: Honest[] = [];
  for (const { path, bytes } of files) honest.push({ path, heard: await hear(path, bytes) });
  return honest;
}

/** Covers all that the weights were learnt from. A sample of the features stands for the code that makes them. */
export function inputsDigest(written: Written[], pointing: Pointing[]): string {
  const lines = written.map(({ sentences, setting, technique }) => [
    setting,
    technique ?? '',
    ...sentences.map(({ raw }) => raw),
  ]);
  const features = written
    .filter((_, index) => index % 100 === 0)
    .map(({ sentences, setting }) =>
      featuresOf(
        sentences.flatMap(({ text }) => tokensOf(text)),
        setting,
      ),
    );
  return digestOf({ sources, lines, pointing, concepts: CONCEPTS, features });
}
