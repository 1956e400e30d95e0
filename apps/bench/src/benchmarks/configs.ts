// How many real configs are read as labelled. Each line of the corpus: {path, text, entries: [{alias, kind, target}]}.
import { readFileSync } from 'node:fs';
import { parseConfig } from '@census/config-parse';
import { isCensusError, type ServerEntry } from '@census/core';
import { identifyLaunch } from '@census/resolve';
import { corpusPath, figure } from '../support/figures.ts';

interface Label {
  alias: string;
  kind: string;
  target: string | null;
}

/** The labels do not tell `local` from `other`. */
const describe = ({ kind, target }: Omit<Label, 'alias'>): string =>
  `${kind === 'other' ? 'local' : kind} ${target}`;

const aliasesOf = (entries: { alias: string }[]): string =>
  JSON.stringify(entries.map(({ alias }) => alias).sort());

function read(path: string, text: string): ServerEntry[] {
  try {
    return parseConfig(text, { filename: path }).entries;
  } catch (error) {
    if (!isCensusError(error)) throw error;
    console.log(`refused: ${path}:${error.line}:${error.column} ${error.message}`);
    return [];
  }
}

const lines = readFileSync(corpusPath('a JSON Lines file of labelled configs'), 'utf8').trim().split('\n');
const count = { files: 0, labels: 0, right: 0 };
for (const line of lines) {
  const {
    path,
    text,
    entries: labels,
  } = JSON.parse(line) as { path: string; text: string; entries: Label[] };
  const entries = read(path, text);
  if (aliasesOf(entries) === aliasesOf(labels)) count.files += 1;
  else console.log(`other aliases: ${path} ${aliasesOf(entries)}`);
  for (const label of labels) {
    const found = entries
      .filter(({ alias }) => alias === label.alias)
      .map((entry) => describe(identifyLaunch(entry)));
    count.labels += 1;
    if (found.includes(describe(label))) count.right += 1;
    else
      console.log(`other launch: ${path} ${label.alias}: ${found.join(', ')}; labelled ${describe(label)}`);
  }
}
figure(`Files read as labelled, of ${lines.length}`, (100 * count.files) / lines.length, '%', {
  atLeast: 100,
});
figure(
  `Entries with the right kind and target, of ${count.labels}`,
  (100 * count.right) / count.labels,
  '%',
  { atLeast: 99 },
);
