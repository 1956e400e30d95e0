import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { classify } from '../src/files/classify.ts';
import type { Sentence } from '../src/prose/sentence.ts';
import { analyse } from '../src/reading/analyse.ts';
import { SETTINGS, type Setting, settingOf, TECHNIQUES, type Technique } from '../src/wording/techniques.ts';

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
  await analyse(file, (sentence, context) => heard.push({ sentence, setting: settingOf(context) }));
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

export async function readHonest(folder: string): Promise<Honest[]> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const files: Honest[] = [];
  for (const path of paths) files.push({ path, heard: await hear(path, readFileSync(path)) });
  return files;
}
