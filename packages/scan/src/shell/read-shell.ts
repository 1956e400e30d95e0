import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import type { Reading } from '../reading/types.ts';
import { parseShell } from './parse.ts';
import { Shell } from './shell.ts';

export function readShell(reading: Reading): void {
  new Shell(new Machine(reading)).runScript(parseShell(withoutCounterexamples(reading)));
}
