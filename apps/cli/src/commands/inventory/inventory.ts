import { CensusError, count, EXIT, printable, printableJson } from '@census/core';
import { type FleetQuery, formatFleetCsv } from '@census/core/fleet';
import type { Inventory, InventoryOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';
import { type FormatOptions, show } from '../data/shared.ts';
import { doubtLine, type Listing, listingLines } from './pretty.ts';

interface InventoryFlags
  extends InventoryOptions,
    CensusFlags,
    FormatOptions,
    Pick<FleetQuery, 'host' | 'decision'> {
  send?: boolean;
  dryRun?: boolean;
  fleet?: boolean;
  runs?: string;
}

function checkUsage(flags: InventoryFlags): void {
  const refuse = (why: string) => {
    throw new CensusError('usage', why);
  };
  if (flags.dryRun && !flags.send) refuse('--dry-run goes with --send.');
  if (!flags.fleet && (flags.runs ?? flags.host ?? flags.decision) !== undefined)
    refuse('--runs, --host and --decision go with --fleet.');
  if (flags.send && flags.package !== undefined)
    refuse('--send reports every server, so it takes no package.');
  if (flags.send && flags.format === 'csv') refuse('--send prints no CSV. Use --format json.');
}

function print(context: Context, flags: InventoryFlags, listing: Listing): void {
  if (flags.format !== 'csv') {
    show(context, flags, listing, () => listingLines(context, listing, flags));
    return;
  }
  process.stdout.write(formatFleetCsv(listing.uses));
  for (const line of doubtLine(listing)) context.warn(line);
}

function exitCodeOf(context: Context, { errors }: Pick<Inventory, 'errors'>): number {
  for (const { path, error } of errors) context.warn(errorLine(path, error));
  return errors.length > 0 ? EXIT.notDone : EXIT.ok;
}

async function send(context: Context, flags: InventoryFlags): Promise<number> {
  const sent = await withCensus(context, flags, (census) => census.sendInventory(flags));
  const { report, receipt } = sent;
  if (receipt)
    show(context, flags, receipt, () => [
      `Reported ${count(receipt.servers, 'server')} as ${printable(receipt.machine)}.`,
    ]);
  else context.print(printableJson(report));
  return exitCodeOf(context, sent);
}

export async function inventory(context: Context, flags: InventoryFlags): Promise<number> {
  checkUsage(flags);
  if (flags.send) return send(context, flags);
  if (flags.fleet) {
    print(
      context,
      flags,
      await withCensus(context, flags, (census) => census.fleet({ ...flags, server: flags.runs })),
    );
    return EXIT.ok;
  }
  const found = await withCensus(context, flags, (census) => census.inventory(flags));
  print(context, flags, found);
  return exitCodeOf(context, found);
}
