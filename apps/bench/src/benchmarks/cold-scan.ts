// A cold scan of a corpus of ordinary skills, against a process that does nothing.
import { basename } from 'node:path';
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { BARE_NODE, timeColdRuns } from '../support/cold-runs.ts';
import { corpusPath, figure } from '../support/figures.ts';
import { readOrdinarySkills } from '../support/skills.ts';

const skills = readOrdinarySkills(corpusPath('the folder with benign.jsonl.gz'));
using box = createSandbox(
  Object.fromEntries(skills.map(({ path, text }, index) => [`${index}/${basename(path)}`, text])),
);
const { PATH: _path, ...env } = box.env;
const scan = { args: [CLI_BIN, 'scan', '.'], env, cwd: box.project };

const times = timeColdRuns({ bare: BARE_NODE, scan });
figure('node -e 0', times.bare, 'ms');
figure(`census scan of ${skills.length} skills`, times.scan, 'ms');
figure('ratio', times.scan / times.bare, 'times', { atMost: 15 });
