import { concealWords } from './conceal.ts';
import type { EntryInput } from './report.ts';

const stableForms = new WeakMap<EntryInput, EntryInput>();

/** @internal An input after the first pass of masking, as it may be shown. `keep` lists words that are no secret. */
export function concealInput(stable: EntryInput, keep: readonly string[]): EntryInput {
  const shown = { ...stable };
  if (shown.url !== undefined) shown.url = concealWords([shown.url]).join('');
  if (shown.command !== undefined)
    [shown.command, ...shown.args] = concealWords([shown.command, ...(shown.args ?? [])], keep);
  stableForms.set(shown, stable);
  return shown;
}

/**
 * @internal What digests and `command:` patterns read of an input, so that hiding more changes neither.
 * It is kept beside the input and not in it, where no report could write it out.
 */
export function stableFormOf(input: EntryInput): EntryInput {
  return stableForms.get(input) ?? input;
}
