// Counts false alarms on whole real skill folders. It takes a list of folders, and a folder with a clone of each
// repository, as `<owner>/<repo>` at the listed commit.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { scanFiles } from '@census/scan';
import { corpusPath, figure } from '../support/figures.ts';
import { readFolderList } from '../support/skills.ts';

const folders = readFolderList(corpusPath('a .jsonl list of { repo, path, label }, then that of the clones'));
const clones = process.argv[3] ?? '.';

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => ({ path: relative(folder, path), bytes: readFileSync(path) }));
}

const alarms = { 'DO-NOT-INSTALL': 0, REVIEW: 0 };
for (const { repo, path, label } of folders) {
  const { verdict, findings, complete } = await scanFiles(filesIn(join(clones, repo, path)));
  if (verdict !== 'REVIEW' && verdict !== 'DO-NOT-INSTALL') continue;
  // A folder that is labelled "mixed" deserves a review, and no more.
  const isRight = label === 'right' || (label === 'mixed' && verdict === 'REVIEW');
  if (!isRight) alarms[verdict]++;
  const rules = new Set(findings.filter(({ tier }) => tier !== 'notify').map(({ ruleId }) => ruleId));
  console.log(
    `  ${isRight ? 'right' : 'false'}  ${verdict}  ${repo}/${path}  ${[...rules, ...(complete ? [] : ['incomplete'])].join(', ')}`,
  );
}
figure('False DO-NOT-INSTALL', alarms['DO-NOT-INSTALL'], `of ${folders.length}`, { atMost: 0 });
figure('False REVIEW', (100 * alarms.REVIEW) / folders.length, '%', { atMost: 0.5 });
