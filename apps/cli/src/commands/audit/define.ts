import { CLIENT_IDS } from '@census/config-parse/clients';
import { type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { allowEmptyOption, formatOption, offlineOption, policyOption } from '../../support/options.ts';

function configCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument(
      '[paths...]',
      'config files, folders, or - for standard input; default: all that clients would load here',
    )
    .option('--project', "only this project's configs (the default in CI)")
    .option('--all', 'user, system and plugin configs too, even in CI')
    .addOption(new Option('--client <client>', 'only what this client would load').choices(CLIENT_IDS));
}

export function defineAuditCommands(program: Command, context: Context): void {
  configCommand(program, 'audit')
    .description('say which servers your configs run, and what is publicly known of them')
    .option(
      '--strict',
      "exit 2 on a REVIEW, an UNKNOWN that the policy does not allow, or a config's own finding",
    )
    .option('--require-evidence', 'exit 3 when a check that a PASS needs could not be made')
    .addOption(policyOption())
    .option('--server <url>', 'audit through a Census server (or set CENSUS_URL)')
    .addOption(allowEmptyOption())
    .option('--scan', 'also download and scan the packages that would run')
    .option('--refresh', 'ask the sources again, even for facts that are still fresh')
    .addOption(offlineOption())
    .addOption(formatOption('json', 'text', 'sarif', 'markdown', 'cyclonedx'))
    .option('--verbose', 'show every reason, with its evidence')
    .action(async (paths, options) => {
      const { audit } = await import('./audit.ts');
      process.exitCode = await audit(context, { ...options, paths });
    });

  configCommand(program, 'resolve')
    .description('say what each entry launches and which known server it is, without judging it')
    .addOption(offlineOption().hideHelp())
    .addOption(formatOption('json'))
    .action(async (paths, options) => {
      const { resolve } = await import('./resolve.ts');
      process.exitCode = await resolve(context, { ...options, paths });
    });

  program
    .command('explain')
    .description('say what a reason code or scan rule means; without one, list them')
    .argument('[code]')
    .addOption(formatOption('json'))
    .action(async (code, options) => {
      const { explain } = await import('./explain.ts');
      await explain(context, code, options.format);
    });
}
