import { HOOK_CLIENTS } from '@census/guard/hook';
import { Argument, type Command, Option } from 'commander';
import type { Context } from '../../support/context.ts';
import { offlineOption, policyOption, positiveInteger } from '../../support/options.ts';
import { DEFAULT_DEADLINE_MS, writeHookFlags } from './hook-flags.ts';

const clientArgument = () => new Argument('<client>').choices(HOOK_CLIENTS);

const scopeOption = () =>
  new Option('--scope <scope>', 'whose settings to change')
    .choices(['project', 'local', 'user', 'system'])
    .default('project');

function auditOptions(command: Command): Command {
  return command
    .addOption(policyOption())
    .option('--server <url>', 'audit through a Census server (or set CENSUS_URL)')
    .addOption(offlineOption());
}

function hookOptions(command: Command): Command {
  command
    .addArgument(clientArgument())
    .option('--strict', 'also stop calls to REVIEW and UNKNOWN servers')
    .option('--fail-closed', 'stop the call when the hook itself fails')
    .option('--send-inventory', "after each audit, report what this machine runs to the team's server")
    .option('--deadline <ms>', `answer within this time (default: ${DEFAULT_DEADLINE_MS})`, positiveInteger);
  return auditOptions(command);
}

function defineHook(program: Command, context: Context): void {
  const hook = hookOptions(program.command('hook'))
    .description("answer an agent's hook: audit at its start, and stop MCP calls to a BLOCK")
    .enablePositionalOptions()
    .action(async (client, options) => {
      const [{ answerHook }, { survey }] = await Promise.all([import('./hook.ts'), import('./survey.ts')]);
      await answerHook(client, writeHookFlags(options), survey);
    });

  hookOptions(hook.command('install'))
    .description("add the hook to a client's settings")
    .addOption(scopeOption())
    .option(
      '--command <line>',
      'how the client starts Census (default: census, or this copy if that is not on the PATH)',
    )
    .action(async (client, options) => (await import('./install.ts')).install(context, client, options));

  hook
    .command('uninstall')
    .description('take the hook out again')
    .addArgument(clientArgument())
    .addOption(scopeOption())
    .action(async (client, options) => (await import('./install.ts')).uninstall(context, client, options));
}

export function defineGuardCommands(program: Command, context: Context): void {
  defineHook(program, context);

  const guard = program
    .command('guard')
    .description('run a server behind its audit and census.lock, withholding tools that are new or changed')
    .usage('[options] -- <command...> | [options] --url <url>')
    .argument('[command...]', 'the server to start')
    .passThroughOptions()
    .option('--url <url>', 'relay to a remote server')
    .option(
      '--header <line>',
      '"Name: value" for --url, with ${VARIABLE} filled in; repeatable',
      (line, all: string[] = []) => [...all, line],
    )
    .option('--alias <alias>', "the server's name in the lock (default: found by what it launches)")
    .option('--lock <file>', 'in place of the nearest census.lock')
    .option('--allow-unlocked', 'hold a server that is not in the lock to the first tools it lists')
    .option('--strict', 'also refuse to start a REVIEW or UNKNOWN server, or one whose files have changed');
  auditOptions(guard).action(async (words, options) => {
    const [{ guard }, { explainingRefusal }] = await Promise.all([
      import('./guard.ts'),
      import('./refusal.ts'),
    ]);
    process.exitCode = await explainingRefusal(context, (logged) => guard(logged, words, options));
  });

  program
    .command('trust')
    .description("let this project's census.toml, as it is now, waive and allow in hooks and the guard")
    .option('--revoke', 'take that back')
    .option('--policy <file>', "a file in place of the project's census.toml")
    .action(async (options) => (await import('./trust.ts')).trust(context, options));
}
