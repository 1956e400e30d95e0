// Trains the wording classifier. See README.md in this folder.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inputsDigest, readHonest, readPointing, readWritten } from './corpus.ts';
import { crossValidate } from './cross-validate.ts';
import { fit } from './fit.ts';
import { pinnedFiles } from './sources.ts';

const MODEL = 'src/wording/weights.json';

const { values } = parseArgs({ options: { 'cross-validate': { type: 'boolean' } } });
const written = await readWritten('training/sentences');
const pointing = readPointing('training/sentences');
const honest = await readHonest(pinnedFiles());

if (values['cross-validate']) crossValidate(written, honest);
else {
  writeFileSync(
    MODEL,
    `${JSON.stringify({ inputs: inputsDigest(written, pointing), ...fit(written, honest, pointing) }, null, 2)}\n`,
  );
  console.log(`Wrote ${MODEL} from ${written.length} lines and ${honest.length} honest files.`);
}
