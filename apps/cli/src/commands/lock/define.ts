import type { Command } from 'commander';
import { allowingEmpty } from '../../support/allow-empty.ts';
import type { Context } from '../../support/context.ts';
import {
  allowEmptyOption,
  formatOption,
  offlineOption,
  policyOption,
  positiveInteger,
} from '../../support/options.ts';

const repeated = (word: string, all: string[] = []) => [...all, word];

function projectCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .addOption(policyOption())
    .option('--server <url>', 'audit through a Census server (or set CENSUS_URL); catalogs stay here')
    .addOption(offlineOption());
}

function selectingCommand(program: Command, name: string): Command {
  return projectCommand(program, name)
    .option('--config <path>', "in place of the project's configs; repeatable", repeated)
    .option('--lock <file>', 'in place of the nearest census.lock');
}

function defineInstallCommands(program: Command, context: Context): void {
  selectingCommand(program, 'install')
    .description('install and verify the packages that census.lock holds, and start nothing')
    .argument('[aliases...]', 'only these servers')
    .option('-y, --yes', 'agree to the install scripts that the lock lists')
    .option('--prune', 'also remove the installs that no lock on this machine holds any more')
    .addOption(formatOption('json'))
    .action(async (aliases, options) => {
      process.exitCode = await (await import('./install.ts')).install(context, { ...options, aliases });
    });

  selectingCommand(program, 'update')
    .description('review newer versions, then move the config and census.lock together')
    .argument('[aliases...]', 'only these servers')
    .option('--to <version>', 'this version, in place of the newest that is old enough')
    .option('--dry-run', 'show what is known of the new versions; run nothing and change nothing')
    .option('-y, --yes', 'agree to start the new versions, and accept their tools')
    .option(
      '--timeout <seconds>',
      'how long a server may take to list its tools (default: 60)',
      positiveInteger,
    )
    .addOption(formatOption('json', 'markdown'))
    .action(async (aliases, options) => {
      process.exitCode = await (await import('./update.ts')).update(context, { ...options, aliases });
    });
}

function lockCommand(program: Command, name: string): Command {
  return selectingCommand(program, name)
    .argument('[aliases...]', 'only these servers and skills')
    .option('-y, --yes', 'agree to start and contact the servers, without being asked')
    .option('--user', "your own skills and plugins, in ~/census.lock, in place of the project's")
    .option(
      '--timeout <seconds>',
      'how long a server may take to list its tools (default: 60)',
      positiveInteger,
    );
}

function loginCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument('<alias>', "a hosted server's name in a config, or its URL")
    .option('--config <path>', 'the config that names it', (path) => [path]);
}

function defineLogin(program: Command, context: Context): void {
  loginCommand(program, 'login')
    .description('sign in to a hosted server by OAuth, for lock, check and guard')
    .option('--no-browser', 'only print the address to open')
    .option('-y, --yes', 'go on without being asked')
    .option('--client-id <id>', 'a client that you registered; its secret, if any, is CENSUS_CLIENT_SECRET')
    .option(
      '--port <port>',
      'return to http://127.0.0.1:<port>/callback (default: any free port)',
      positiveInteger,
    )
    .option('--scope <scopes>', 'in place of those that the server asks for')
    .option('--timeout <seconds>', 'how long to wait for you (default: 300)', positiveInteger)
    .addOption(policyOption())
    .action(async (server, options) => {
      process.exitCode = await (await import('./login.ts')).login(context, { ...options, server });
    });

  loginCommand(program, 'logout')
    .description("revoke and delete a hosted server's tokens")
    .action(async (server, options) => (await import('./login.ts')).logout(context, { ...options, server }));
}

export function defineLockCommands(program: Command, context: Context): void {
  lockCommand(program, 'lock')
    .description("record each server's command, packages and tools in census.lock")
    .option('--skills', 'also record skills, commands, agents, plugins and hook commands, from now on')
    .option('--instructions', 'as --skills, with instruction files such as AGENTS.md')
    .option('--accept-findings', 'approve skills even with a block-tier finding')
    .option(
      '--withhold <tool>',
      'leave a tool out of the approval, as <tool> or <alias>:<tool>; repeatable',
      repeated,
    )
    .option('--allow-tool <tool>', 'take such a tool in again; repeatable', repeated)
    .option('--no-launch', 'start nothing: record commands, versions and files only')
    .addOption(formatOption('json'))
    .action(async (aliases, options) => {
      const { lock } = await import('./lock.ts');
      process.exitCode = await lock(context, { ...options, aliases });
    });

  lockCommand(program, 'check')
    .description('compare configs, live tools and skills with census.lock')
    .option('--no-launch', 'start nothing: compare commands, versions and files only')
    .addOption(allowEmptyOption())
    .addOption(formatOption('json', 'sarif', 'markdown'))
    .action(async (aliases, options) => {
      const { check } = await import('./check.ts');
      process.exitCode = await allowingEmpty(context, 'check', options, () =>
        check(context, { ...options, aliases }),
      );
    });

  defineInstallCommands(program, context);
  defineLogin(program, context);

  projectCommand(program, 'fix')
    .description('pin each unpinned server to the version that was audited')
    .argument('[paths...]', "config files or folders; default: this project's")
    .option('--all', "your own configs too, beside this project's")
    .option('--dry-run', 'show a diff and change nothing')
    .addOption(formatOption('json'))
    .action(async (paths, options) => {
      const { fix } = await import('./fix.ts');
      process.exitCode = await fix(context, { ...options, paths });
    });
}
