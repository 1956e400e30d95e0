#!/usr/bin/env node
import { EXIT, isCensusError, printable } from '@census/core';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import * as keys from './commands/keys.ts';

const KEY_NAME = "the key's id, or the key itself";

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const credits = (help: string) => new Option('--credits <n>', help).argParser(wholeNumber);
const format = () =>
  new Option('--format <format>', 'how to print').choices(['pretty', 'json']).default('pretty');

const program = new Command('census-server')
  .description(
    'Serve Census over HTTP. Settings: PORT, HOST, CENSUS_PUBLIC_URL, DATABASE_URL; see docs/deployment.md.',
  )
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('start the server (the default)')
  .action(async () => (await import('./commands/serve.ts')).serve());

program
  .command('import')
  .description("merge a snapshot, or JSON Lines of registry records, into the server's store")
  .argument('<file>')
  .action(async (path) => (await import('./commands/import.ts')).importFile(path));

program
  .command('scan')
  .description("scan the store's packages, and publish the verdicts in the feed")
  .option('--budget <n>', 'most packages to scan', wholeNumber, 100)
  .option('--minutes <n>', 'begin no scan after this long', wholeNumber, 10)
  .action(async (limits) => (await import('./commands/scan.ts')).fillFeed(limits));

const fleet = program.command('fleet').description("watch what the team's machines run");
fleet
  .command('check')
  .description('ask the sources again about all that the fleet runs, judge it and send the alerts')
  .action(async () => (await import('./commands/fleet.ts')).check());
fleet
  .command('test-webhook')
  .description('send a test message to CENSUS_WEBHOOK_URL')
  .action(async () => (await import('./commands/fleet.ts')).testWebhook());

const group = program.command('keys').description('manage API keys');
group
  .command('create')
  .description('make a key and print it, once')
  .addOption(credits('credits to start with').conflicts('unlimited'))
  .option('--unlimited', 'never runs out')
  .option('--label <text>', 'who or what it is for')
  .addOption(
    new Option('--role <role>', 'a reader may also read the fleet')
      .choices(['member', 'reader'])
      .default('member'),
  )
  .option('--expires <when>', 'its last day in UTC, as in 2030-01-31, or a number of days, as in 90d')
  .option('--policy <id>', "bind it to one of the server's policies, which it can then only tighten")
  .action(keys.create);
group
  .command('list')
  .description('list keys, their roles and their balances')
  .addOption(format())
  .action(keys.list);
group
  .command('top-up')
  .alias('topup')
  .description('add credits to a key')
  .argument('<key>', KEY_NAME)
  .addOption(credits('credits to add').makeOptionMandatory())
  .action(keys.topUp);
group.command('revoke').description('revoke a key for good').argument('<key>', KEY_NAME).action(keys.revoke);
group
  .command('ledger')
  .description("show a key's credits and charges, newest first")
  .argument('<key>', KEY_NAME)
  .option('--limit <n>', 'how many lines', wholeNumber, 100)
  .addOption(format())
  .action(keys.ledger);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT.notDone);
  console.error(isCensusError(error) ? `census-server: ${printable(error.message)} (${error.code})` : error);
  process.exitCode = EXIT.notDone;
}
