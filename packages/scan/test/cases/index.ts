import { clients } from './clients.ts';
import { configuration } from './configuration.ts';
import { execution } from './execution.ts';
import { exfiltration } from './exfiltration.ts';
import type { Flagged } from './forms.ts';
import { hiddenText } from './hidden-text.ts';
import { javascript } from './javascript.ts';
import { lookAlikes } from './look-alikes.ts';
import { python } from './python.ts';
import { quietCode } from './quiet-code.ts';
import { shell } from './shell.ts';
import { windows } from './windows.ts';

const BY_TECHNIQUE = {
  ...hiddenText,
  ...exfiltration,
  ...execution,
  ...configuration,
};

/** Code and settings that must reach REVIEW. Samples of prose are in `test/rules`. */
export const FLAGGED: Flagged = {};
for (const group of [BY_TECHNIQUE, javascript, python, shell, windows, clients]) {
  for (const [rule, samples] of Object.entries(group)) FLAGGED[rule] = [...(FLAGGED[rule] ?? []), ...samples];
}

/** Samples that must stay below REVIEW. */
export const QUIET = [...quietCode, ...lookAlikes];
