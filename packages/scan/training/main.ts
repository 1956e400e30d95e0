// Trains the wording classifier. See README.md in this folder.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Honest, readHonest, readWritten } from './corpus.ts';
import { crossValidate } from './cross-validate.ts';
import { fit } from './fit.ts';

const MODEL = 'src/wording/weights.json';

const { values, positionals } = parseArgs({
  options: { 'cross-validate': { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error('Usage: pnpm -C packages/scan train [--cross-validate] <folder of honest files>...');
  process.exit(3);
}

const written = await readWritten('training/sentences');
const honest: Honest[] = [];
for (const folder of positionals) honest.push(...(await readHonest(folder)));

if (values['cross-validate']) crossValidate(written, honest);
else {
  writeFileSync(MODEL, `${JSON.stringify(fit(written, honest), null, 2)}\n`);
  console.log(`Wrote ${MODEL} from ${written.length} lines and ${honest.length} honest files.`);
}
