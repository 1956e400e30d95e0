import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { defineAuditCommands } from './commands/audit/define.ts';
import { defineDataCommands } from './commands/data/define.ts';
import { defineDriftCommands } from './commands/drift/define.ts';
import { defineGuardCommands } from './commands/guard/define.ts';
import { defineInventoryCommands } from './commands/inventory/define.ts';
import { defineLockCommands } from './commands/lock/define.ts';
import { defineMcpCommands } from './commands/mcp/define.ts';
import { definePolicyCommands } from './commands/policy/define.ts';
import { defineScanCommands } from './commands/scan/define.ts';
import { defineSetupCommands } from './commands/setup/define.ts';
import { defineSyncCommands } from './commands/sync/define.ts';
import type { Context } from './support/context.ts';
import { offlineOption } from './support/options.ts';

const EXIT_CODES = `
Exit codes:
  0  nothing failed            2  --strict met a REVIEW or an UNKNOWN
  1  a gate failed (BLOCK)     3  something could not be done`;

/** The commands by job, in the order of `--help`. */
const GROUPS = {
  'Get protected:': ['init', 'doctor'],
  'Find out what runs, and whether it is safe:': [
    'audit',
    'scan',
    'resolve',
    'inventory',
    'explain',
    'verify',
  ],
  'Approve servers, and notice changes:': [
    'fix',
    'lock',
    'check',
    'install',
    'update',
    'login',
    'logout',
    'drift',
  ],
  'Enforce that inside an agent:': ['hook', 'guard', 'policy', 'trust', 'mcp'],
  'Look servers up:': ['lookup', 'search', 'history', 'sync', 'db'],
};

function groupCommands(program: Command): void {
  const order = Object.values(GROUPS).flat();
  const placeOf = (command: Command) => order.indexOf(command.name()) + 1 || order.length + 1;
  (program.commands as Command[]).sort((a, b) => placeOf(a) - placeOf(b));
  for (const command of program.commands)
    command.helpGroup(
      Object.entries(GROUPS).find(([, names]) => names.includes(command.name()))?.[0] ?? 'More:',
    );
  program.commandsGroup('More:').helpCommand(true);
}

/** `--offline` is a setting, so a script may pass it to any command, even one that asks nobody. */
function acceptOffline(command: Command): void {
  if (!command.options.some(({ long }) => long === '--offline'))
    command.addOption(offlineOption().hideHelp());
  command.commands.forEach(acceptOffline);
}

export function createProgram(context: Context): Command {
  const program = new Command('census')
    .description('Audit, scan and lock the MCP servers that your agents launch.')
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', EXIT_CODES)
    .exitOverride();
  for (const define of [
    defineSetupCommands,
    defineAuditCommands,
    defineScanCommands,
    defineDriftCommands,
    defineLockCommands,
    defineGuardCommands,
    defineInventoryCommands,
    definePolicyCommands,
    defineSyncCommands,
    defineDataCommands,
    defineMcpCommands,
  ]) {
    define(program, context);
  }
  groupCommands(program);
  acceptOffline(program);
  return program.hook('preAction', (_root, command) => {
    if (command.optsWithGlobals().offline) context.env.CENSUS_OFFLINE = '1';
  });
}
