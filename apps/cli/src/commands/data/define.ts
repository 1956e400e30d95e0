import type { Command } from 'commander';
import type { Context } from '../../support/context.ts';
import { formatOption, offlineOption, policyOption, positiveInteger } from '../../support/options.ts';

export function defineDataCommands(program: Command, context: Context): void {
  program
    .command('lookup')
    .description('show what is known of one server, and the decision for it')
    .argument('<name, URL or package>')
    .addOption(policyOption())
    .addOption(offlineOption())
    .addOption(formatOption('json'))
    .action(async (text, options) => {
      const { lookup } = await import('./lookup.ts');
      process.exitCode = await lookup(context, text, options);
    });

  program
    .command('search')
    .description('find servers by the words in their names and descriptions')
    .argument('<words...>')
    .option('--limit <n>', 'how many to list, up to 100', positiveInteger, 20)
    .addOption(formatOption('json'))
    .action(async (words, options) => {
      const { search } = await import('./search.ts');
      await search(context, words.join(' '), options);
    });

  program
    .command('history')
    .description("list the changes in a server's status, URLs, liveness, advisories and tools")
    .argument('<name, URL or package>')
    .option('--limit <n>', 'how many to list, up to 1000', positiveInteger, 50)
    .addOption(formatOption('json'))
    .action(async (text, options) => {
      const { history } = await import('./history.ts');
      process.exitCode = await history(context, text, options);
    });

  defineDbCommands(program.command('db').description('inspect, export or import the local store'), context);
}

function defineDbCommands(db: Command, context: Context): void {
  db.command('status')
    .description('show what the local store holds, and how old it is')
    .addOption(formatOption('json'))
    .action(async (options) => {
      const { status } = await import('./status.ts');
      await status(context, options);
    });

  db.command('export')
    .description('write a snapshot: servers, facts, history and catalogs')
    .argument('<file>')
    .addOption(formatOption('json'))
    .action(async (file, options) => {
      const { exportTo } = await import('./transfer.ts');
      await exportTo(context, file, options);
    });

  db.command('import')
    .description('merge in a snapshot, or JSON Lines of registry API records, gzipped or not')
    .argument('<file>', 'a path, or - for standard input')
    .addOption(formatOption('json'))
    .action(async (file, options) => {
      const { importFrom } = await import('./transfer.ts');
      await importFrom(context, file, options);
    });
}
