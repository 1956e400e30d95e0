import { type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption, policyOption } from '../../support/options.ts';

export function defineInventoryCommands(program: Command, context: Context): void {
  program
    .command('inventory')
    .description("list what this machine runs, report it to your team's server, or ask that server")
    .argument(
      '[package]',
      'only servers that have it, also as a dependency: npm:<name>[@range] or pypi:<name>[@range]',
    )
    .option('--project', "only this project's configs (the default in CI)")
    .option('--all', 'user, system and plugin configs too, even in CI')
    .addOption(new Option('--send', "report to the team's server").conflicts('fleet'))
    .option('--dry-run', 'with --send: print exactly what would go, and send nothing')
    .option('--fleet', "ask the team's server about every machine (needs a reader's key)")
    .option(
      '--machine <name>',
      'the name to report under (or set CENSUS_MACHINE); with --fleet, only this machine',
    )
    .option('--runs <server>', 'with --fleet: only this server, as npm:<name>, a URL or a registry name')
    .option('--host <host>', 'with --fleet: only hosted servers on this host')
    .option('--decision <decision>', 'with --fleet: only PASS, REVIEW, BLOCK or UNKNOWN')
    .option('--server <url>', "the team's Census server (or set CENSUS_URL)")
    .addOption(policyOption())
    .addOption(offlineOption())
    .addOption(formatOption('json', 'csv'))
    .action(async (name, options) => {
      const { inventory } = await import('./inventory.ts');
      process.exitCode = await inventory(context, { ...options, package: name });
    });
}
