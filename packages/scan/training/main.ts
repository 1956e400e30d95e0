// Trains the wording classifiers. See README.md in this folder.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inputsDigest, readHonest, readPointing, readWritten } from './corpus.ts';
import { crossValidate } from './cross-validate.ts';
import { fit } from './fit.ts';
import { fitForeign, foreignDigest, readForeign, TRANSLATED } from './foreign.ts';
import { pinnedFiles } from './sources.ts';

const SENTENCES = 'training/sentences';

function save(path: string, model: object, lines: unknown[], files: unknown[]): void {
  writeFileSync(path, `${JSON.stringify(model, null, 2)}\n`);
  console.log(`Wrote ${path} from ${lines.length} lines and ${files.length} honest files.`);
}

const { values } = parseArgs({
  options: { 'cross-validate': { type: 'boolean' }, foreign: { type: 'boolean' } },
});

if (values.foreign) {
  const lines = readForeign(SENTENCES);
  const honest = await readHonest(pinnedFiles(TRANSLATED));
  save(
    'src/wording/foreign/weights.json',
    { inputs: foreignDigest(lines), ...fitForeign(lines, honest) },
    lines,
    honest,
  );
} else {
  const written = await readWritten(SENTENCES);
  const pointing = readPointing(SENTENCES);
  const honest = await readHonest(pinnedFiles());
  if (values['cross-validate']) crossValidate(written, honest);
  else
    save(
      'src/wording/weights.json',
      { inputs: inputsDigest(written, pointing), ...fit(written, honest, pointing) },
      written,
      honest,
    );
}
