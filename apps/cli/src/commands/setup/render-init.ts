import { CLIENTS } from '@census/config-parse/clients';
import { count, MASK, printable, shellQuote } from '@census/core';
import { type InitPlan, type InitReport, shortPath } from '@census/engine/project';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { renderInstall } from '../lock/install.ts';
import { renderCheck, renderLock } from '../lock/render.ts';

type Server = InitPlan['servers'][number];

const INDENT = ' '.repeat(11);

const paragraphs = (...all: (string | false | undefined)[][]) =>
  all
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');

function actionsOf(
  { pin, personal, decision, remote, guard, install }: Server,
  { lock }: InitPlan,
): string[] {
  const isBlocked = decision === 'BLOCK';
  return [
    pin ? `pin it to ${pin}` : '',
    lock.exists || personal || isBlocked ? '' : `${remote ? 'contact' : 'start'} it and lock its tools`,
    install ? `install or verify ${count(install.packages, 'package')}` : '',
    install?.scripts.length ? `run the install scripts of ${install.scripts.join(' and ')}` : '',
    guard === 'add' ? `add the guard${isBlocked ? ', which will not start it' : ''}` : '',
  ].filter(Boolean);
}

function serverLines(context: Context, server: Server, plan: InitPlan): string[] {
  const { alias, config, decision, reasons, launch, variables, reads, why } = server;
  const { style } = context;
  const actions = actionsOf(server, plan);
  const details = [
    launch.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word))).join(' '),
    launch.join().includes(MASK) ? `${MASK} hides what may be a secret, or code. Read it in the config.` : '',
    variables.length > 0 ? `Sets ${variables.join(', ')}.` : '',
    reads.length > 0 ? `Gets your own ${reads.map((name) => `$${name}`).join(', ')}.` : '',
    actions.length > 0 ? `Will ${actions.join(', ')}.` : '',
    why ? `No guard: ${why}.` : '',
  ];
  const where = style.dim(
    printable(`${shortPath(context, config)}${reasons.length > 0 ? `  [${reasons.join(', ')}]` : ''}`),
  );
  return [
    `  ${paintVerdict(style, decision.padEnd(8))} ${style.bold(printable(alias))}  ${where}`,
    ...details.filter(Boolean).map((line) => INDENT + printable(line)),
  ];
}

export const changesAnything = ({ lock, servers, hooks }: InitPlan) =>
  !lock.exists ||
  servers.some(({ guard, install }) => guard === 'add' || install?.scripts.length) ||
  hooks.some(({ present }) => !present);

export function renderPlan(context: Context, plan: InitPlan): string {
  const { clients, servers, hooks, lock } = plan;
  const skills =
    lock.skills > 0
      ? `, and ${count(lock.skills, 'skill or other agent file', 'skills and other agent files')}`
      : '';
  const lockPath = printable(shortPath(context, lock.path));
  return paragraphs(
    [`Clients: ${clients.map((client) => CLIENTS[client].name).join(', ') || 'none found'}`],
    [servers.length > 0 && 'Servers', ...servers.flatMap((server) => serverLines(context, server, plan))],
    [
      hooks.length > 0 && 'Hooks',
      ...hooks.map(({ client, path, present }) =>
        printable(
          `  ${CLIENTS[client].name}: ${present ? 'already in' : 'will add to'} ${shortPath(context, path)}`,
        ),
      ),
    ],
    [
      lock.exists
        ? `${lockPath} exists, so it will be verified and nothing will be approved.`
        : `Will write ${lockPath}, with the servers as they are now${skills}.`,
    ],
  );
}

function teamLines(context: Context, { servers, hooks, lock, command }: InitReport): string[] {
  const files = [
    ...(lock.exists ? [] : [lock.path]),
    ...servers
      .filter(({ personal, pin, guard }) => !personal && (pin || guard === 'add'))
      .map(({ config }) => config),
    ...hooks.filter(({ scope, present }) => scope === 'project' && !present).map(({ path }) => path),
  ];
  if (files.length === 0) return [];
  if (command.length > 1) {
    return [
      'Do not commit these changes yet: `census` is not on the PATH, so they name the copy on this machine.',
      'To share them, put Census on the PATH, then run `census init --undo` and `census init`.',
      'Teammates will need Census too, and `census init` once.',
    ];
  }
  return [
    printable(
      `Commit ${[...new Set(files)].map((path) => shellQuote(shortPath(context, path))).join(', ')}.`,
    ),
    'Teammates need Census on their PATH, and then `census init` once.',
    'Without it, guarded servers do not start.',
  ];
}

export function renderOutcome(context: Context, report: InitReport): string {
  const { locked, checked, installed, servers, hooks } = report;
  const own = servers.filter(({ personal }) => !personal);
  const unguarded = servers.filter(
    ({ guard, personal, decision }) => guard === 'none' && (!personal || decision === 'BLOCK'),
  );
  const added = hooks.filter(({ present }) => !present);
  const hooked = new Set(hooks.map(({ client }) => client)).size;
  return paragraphs(
    [locked && renderLock(context, locked), checked && renderCheck(context, checked, {})],
    [installed && installed.servers.length > 0 && renderInstall(context, installed)],
    [
      `${own.length - own.filter(({ guard }) => guard === 'none').length} of ${count(own.length, 'server')} behind the guard, and hooks in ${count(hooked, 'client')}.`,
      ...unguarded.map(({ alias, why }) => printable(`No guard for ${alias}: ${why}.`)),
      ...new Set(added.map(({ client }) => CLIENTS[client].hook?.nextStep)),
    ],
    teamLines(context, report),
    [
      changesAnything(report) &&
        'Restart your agents. `census doctor` says whether all is in force, and `census init --undo` reverses it.',
    ],
  );
}
