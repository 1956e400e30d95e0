import { count, printable } from '@census/core';
import type { FleetPage, FleetUse } from '@census/core/fleet';
import type { Context } from '../../support/context.ts';
import { paintVerdict } from '../../support/style.ts';
import { age, columns } from '../data/shared.ts';

export type Listing = Pick<FleetPage, 'uses' | 'incomplete_servers'>;

const DECISION_WIDTH = 'UNKNOWN'.length;

export function doubtLine({ incomplete_servers: servers }: Listing): string[] {
  if (servers.length === 0) return [];
  return [
    `Not all packages of these servers are known, so they may have it too: ${printable(servers.join(', '))}.`,
  ];
}

function cellsOf(context: Context, use: FleetUse): string[] {
  const { machine, project, alias, server, version, package_count: packages, last_seen: seen } = use;
  const marks = (['private', 'locked', 'guarded'] as const).filter((mark) => use[mark]);
  return [
    ...(seen ? [machine] : []),
    project,
    alias,
    version ? `${server}@${version}` : server,
    packages === 0 ? '-' : `${packages}${use.complete ? '' : '+'}`,
    use.clients.join(', ') || '-',
    marks.join(', ') || '-',
    ...(seen ? [age(context, seen)] : []),
  ].map(printable);
}

export function listingLines(
  context: Context,
  listing: Listing,
  asked: { fleet?: boolean; package?: string | undefined },
): string[] {
  const { style } = context;
  const { uses } = listing;
  const having = asked.package === undefined ? '' : ` with ${printable(asked.package)}`;
  if (uses.length === 0)
    return [
      `No server${having} was found ${asked.fleet ? 'in the reports' : 'here'}.`,
      ...doubtLine(listing),
    ];

  const own = ['PROJECT', 'ALIAS', 'SERVER', 'PACKAGES', 'CLIENTS', 'STATE'];
  const [head, ...rows] = columns([
    asked.fleet ? ['MACHINE', ...own, 'LAST SEEN'] : own,
    ...uses.map((use) => cellsOf(context, use)),
  ]);
  const indent = ' '.repeat(DECISION_WIDTH + 2);
  const machines = new Set(uses.map(({ machine }) => machine)).size;
  return [
    style.dim(indent + head),
    ...uses.flatMap(({ decision, matches }, index) => [
      `${paintVerdict(style, printable(decision).padEnd(DECISION_WIDTH))}  ${rows[index]}`,
      ...matches
        .filter(({ via }) => via.length > 1)
        .map(({ via }) => `${indent}  via ${printable(via.join(' > '))}`),
    ]),
    '',
    `${count(uses.length, 'server')}${having}${asked.fleet ? ` on ${count(machines, 'machine')}` : ''}.`,
    ...doubtLine(listing),
  ];
}
