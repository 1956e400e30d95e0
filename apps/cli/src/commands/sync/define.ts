import { type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption, positiveInteger } from '../../support/options.ts';

const OF_REGISTRY = ['registry', 'full'];
const OF_EVIDENCE = ['evidence', 'scan', 'budget', 'minutes'];

function evidenceLimit(flags: string, description: string): Option {
  return new Option(flags, description).argParser(positiveInteger).conflicts(OF_REGISTRY);
}

export function defineSyncCommands(program: Command, context: Context): void {
  program
    .command('sync')
    .description('fill the store from an MCP registry, or refresh the evidence for what it holds')
    .option('--registry <url>', 'another registry with the same API (or set CENSUS_MCP_REGISTRY_URL)')
    .option('--full', 'read every record, not only those that changed')
    .addOption(
      new Option(
        '--evidence',
        'refresh advisories, packages, repositories, liveness and tools, oldest first',
      ).conflicts(OF_REGISTRY),
    )
    .addOption(
      new Option('--scan', 'scan the packages that it holds, and publish the verdicts in the feed').conflicts(
        [...OF_REGISTRY, 'evidence'],
      ),
    )
    .addOption(
      evidenceLimit(
        '--budget <n>',
        'most packages, repositories and URLs to refresh, of each (default: 1000; with --scan, 100)',
      ),
    )
    .addOption(evidenceLimit('--minutes <n>', 'begin no refresh after this long (default: 10)'))
    .addOption(
      new Option(
        '--from <url>',
        "merge a Census server's snapshot (its key goes in CENSUS_API_KEY)",
      ).conflicts([...OF_REGISTRY, ...OF_EVIDENCE]),
    )
    .addOption(formatOption('json'))
    .addOption(offlineOption().hideHelp())
    .action(async (flags) => {
      const { sync } = await import('./sync.ts');
      process.exitCode = await sync(context, flags);
    });
}
