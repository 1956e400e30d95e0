import { count, printable } from '@census/core';
import { shortPath } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';

export async function trust(context: Context, flags: CensusFlags & { revoke?: boolean }): Promise<void> {
  const { paths, waivers } = await withCensus(context, flags, (census) => census.trust(flags));
  const names = printable(paths.map((path) => shortPath(context, path)).join(' and '));
  if (flags.revoke) return context.print(`Hooks and the guard now ignore what ${names} waives or allows.`);
  context.print(
    `Hooks and the guard now follow ${names}, with ${count(waivers.length, 'waiver')}, until it changes.`,
  );
  for (const { advisory, code, pattern, expires } of waivers) {
    context.print(printable(`  ${advisory ?? code} for ${pattern}, until ${expires}`));
  }
}
