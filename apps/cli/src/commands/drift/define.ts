import { DRIFT_RULESETS } from '@census/core/drift';
import { type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption } from '../../support/options.ts';

export function defineDriftCommands(program: Command, context: Context): void {
  program
    .command('drift')
    .description('compare two saved tool catalogs, and say whether the change is safe')
    .argument('<baseline.json>', 'a tools array or a complete tools/list result; - for standard input')
    .argument('<current.json>', 'the same, as it is now')
    .addOption(
      new Option('--ruleset <name>', 'the rules to judge by').choices(DRIFT_RULESETS).default('census-1'),
    )
    .option('--server <url>', 'upload both catalogs to this Census server and use its verdict')
    .addOption(offlineOption().hideHelp())
    .addOption(formatOption('json'))
    .action(async (baseline, current, options) => {
      const { drift } = await import('./drift.ts');
      process.exitCode = await drift(context, baseline, current, options);
    });
}
