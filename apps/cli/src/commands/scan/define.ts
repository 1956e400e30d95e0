import { type Command, Option } from 'commander';
import { allowingEmpty } from '../../support/allow-empty.ts';
import type { Context } from '../../support/context.ts';
import { allowEmptyOption, formatOption, offlineOption, policyOption } from '../../support/options.ts';

export function defineScanCommands(program: Command, context: Context): void {
  program
    .command('scan')
    .description('read skills, configs and packages for harm, without running them')
    .argument(
      '[targets...]',
      'files, folders, archives, npm:<name>[@version], pypi:<name>[==version], github:<owner>/<repo>[/<path>][@ref], or - for standard input; default: all that clients would load here',
    )
    .option('--project', "with no target, only this project's files (the default in CI)")
    .option('--all', 'with no target, user, system and plugin files too, even in CI')
    .option('--filename <name>', 'how to read standard input (default: SKILL.md)')
    .option('--strict', 'exit 2 on a REVIEW')
    .addOption(allowEmptyOption())
    .option('--baseline <file>', 'set aside the findings that this file accepts')
    .option('--accept <reason>', "add this scan's findings to the --baseline file")
    .option('--pack <file>', 'write the Evidence Pack of the one target')
    .addOption(
      new Option('--server <url>', 'upload the files, or name the packages, to a Census server').conflicts([
        'baseline',
        'pack',
        'offline',
      ]),
    )
    .addOption(policyOption())
    .addOption(offlineOption())
    .addOption(formatOption('json', 'sarif', 'markdown'))
    .option('--verbose', 'also list clean targets, accepted findings and every skipped file')
    .action(async (targets, options) => {
      const { scan } = await import('./scan.ts');
      process.exitCode = await allowingEmpty(context, 'scan', options, () => scan(context, targets, options));
    });

  program
    .command('verify')
    .description('check that an Evidence Pack is unchanged')
    .argument('<pack>', 'its file, or - for standard input')
    .addOption(formatOption('json'))
    .action(async (path, options) => {
      const { verify } = await import('./verify.ts');
      process.exitCode = await verify(context, path, options.format);
    });
}
