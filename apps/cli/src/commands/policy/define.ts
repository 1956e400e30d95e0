import type { Command } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption, policyOption } from '../../support/options.ts';

export function definePolicyCommands(program: Command, context: Context): void {
  const group = program.command('policy').description('see the rules in force, or export them for a client');

  group
    .command('show')
    .description('print the rules in force, and where each comes from')
    .addOption(policyOption())
    .option('--server <url>', "fetch this Census server's policy first (or set CENSUS_URL)")
    .addOption(offlineOption())
    .addOption(formatOption('json'))
    .action(async (options) => {
      const { showPolicy } = await import('./show.ts');
      await showPolicy(context, options);
    });

  group
    .command('export')
    .description("print a client's own allow and deny lists, from the policy and census.lock")
    .argument('<client>', 'claude-code, codex, copilot, gemini or opencode')
    .option('--deny-only', 'leave the allow list out')
    .addOption(policyOption())
    .addOption(offlineOption())
    .addOption(formatOption('json'))
    .action(async (client, options) => {
      const { exportPolicy } = await import('./export.ts');
      await exportPolicy(context, { ...options, client });
    });

  group
    .command('forget')
    .description("remove this machine's copy of a server's policy")
    .argument('[url]', 'the server; default: every server')
    .action(async (url) => {
      const { forgetPolicy } = await import('./show.ts');
      await forgetPolicy(context, url);
    });
}
