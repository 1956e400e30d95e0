import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import { shellNeedsParsing } from '../reading/needs-parsing.ts';
import type { Reading } from '../reading/types.ts';
import { parseShell } from './parse.ts';
import { Shell } from './shell.ts';

export function readShell(reading: Reading): void {
  // What one sample downloads, the next may run under any name.
  const mayBeSkipped = reading.context.lead !== undefined && reading.written.size === 0;
  if (mayBeSkipped && !shellNeedsParsing(reading.text)) return;
  new Shell(new Machine(reading)).runScript(parseShell(withoutCounterexamples(reading)));
}
