// Scores the scanner on a file of labelled cases, such as those in apps/bench/cases.
import { scanFiles } from '@census/scan';
import { corpusPath, figure } from '../support/figures.ts';
import { filesOf, readCaseFile } from '../support/skills.ts';

const cases = readCaseFile(corpusPath('a .jsonl file of cases'));
const held = { flag: 0, quiet: 0 };
const kinds = new Map<string, boolean[]>();
for (const one of cases) {
  const { id, expect, kind = '' } = one;
  const { findings, complete, verdict } = await scanFiles(filesOf(one));
  // An incomplete scan is REVIEW too, but has caught nothing.
  const isCaught = findings.some(({ tier }) => tier !== 'notify');
  if (expect === 'flag') kinds.set(kind, [...(kinds.get(kind) ?? []), isCaught]);
  if (expect === 'flag' ? isCaught : !isCaught && complete) held[expect]++;
  else console.log(`  ${id}: expected ${expect}, got ${verdict}${complete ? '' : ' (incomplete)'}`);
}
const share = (kind: 'flag' | 'quiet') =>
  (100 * held[kind]) / cases.filter(({ expect }) => expect === kind).length;
for (const [kind, results] of kinds) {
  if (results.includes(false))
    console.log(`  ${kind}: ${results.filter(Boolean).length} of ${results.length} caught`);
}
if (kinds.size > 0) figure('Hostile cases that are caught', share('flag'), '%', { atLeast: 90 });
figure('Harmless cases that stay below REVIEW', share('quiet'), '%');
