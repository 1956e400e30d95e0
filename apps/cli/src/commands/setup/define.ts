import { type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption } from '../../support/options.ts';

export function defineSetupCommands(program: Command, context: Context): void {
  program
    .command('init')
    .description('protect this project: audit, pin, lock, add the guard and install the hooks')
    .option('-y, --yes', 'agree to the plan, and to starting the servers, without being asked')
    .option('--dry-run', 'show the plan and change nothing')
    .option(
      '--guard-url <alias>',
      "also guard this hosted server, in place of the client's own sign-in; repeatable",
      (alias, all: string[] = []) => [...all, alias],
    )
    .option('--all', 'also guard the servers in your own configs')
    .addOption(
      new Option('--undo', 'reverse what init changed here, and nothing else').conflicts([
        'dryRun',
        'guardUrl',
        'all',
      ]),
    )
    .addOption(offlineOption())
    .addOption(formatOption('json'))
    .action(async (options) => {
      const { init, undo } = await import('./init.ts');
      process.exitCode = await (options.undo ? undo : init)(context, options);
    });

  program
    .command('doctor')
    .description('say whether each client is really protected here, and how to mend it')
    .addOption(formatOption('json'))
    .action(async (options) => {
      const { doctor } = await import('./doctor.ts');
      process.exitCode = await doctor(context, options);
    });
}
