import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import type { Reading } from '../reading/types.ts';
import { parseShell } from './parse.ts';
import { Shell } from './shell.ts';

const PLACEHOLDER = /<([\w-]{4,40})>(?=\/(?!dev|etc|home|root|Users|Library|var|tmp)\w)/g;

/** In a sample, `<project>/run.py` is a path to fill in, unless a file of that name is at hand to redirect from. */
function withoutPlaceholders(code: string, { context, written }: Reading): string {
  if (context.lead === undefined || !code.includes('>/')) return code;
  const words = new Set(code.replace(PLACEHOLDER, '').match(/[\w-]+/g));
  return code.replace(PLACEHOLDER, (whole, name) =>
    words.has(name) || written.has(name) ? whole : `_${name}_`,
  );
}

export function readShell(reading: Reading): void {
  const code = withoutPlaceholders(withoutCounterexamples(reading), reading);
  new Shell(new Machine(reading)).runScript(parseShell(code));
}
