import { clients } from './clients.ts';
import { configuration } from './configuration.ts';
import { execution } from './execution.ts';
import { exfiltration } from './exfiltration.ts';
import type { Flagged } from './forms.ts';
import { hiddenText } from './hidden-text.ts';
import { injection } from './injection.ts';
import { javascript } from './javascript.ts';
import { lookAlikes } from './look-alikes.ts';
import { python } from './python.ts';
import { quietCode } from './quiet-code.ts';
import { quietProse } from './quiet-prose.ts';
import { shell } from './shell.ts';
import { tools } from './tools.ts';
import { windows } from './windows.ts';

const BY_TECHNIQUE = {
  ...injection,
  ...hiddenText,
  ...tools,
  ...exfiltration,
  ...execution,
  ...configuration,
};

export const FLAGGED: Flagged = {};
for (const group of [BY_TECHNIQUE, javascript, python, shell, windows, clients]) {
  for (const [rule, samples] of Object.entries(group)) FLAGGED[rule] = [...(FLAGGED[rule] ?? []), ...samples];
}

/** Samples that must stay below REVIEW. */
export const QUIET = [...quietProse, ...quietCode, ...lookAlikes];
