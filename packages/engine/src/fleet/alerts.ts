import { count, printable, type Reason, someOf } from '@census/core';
import type { AlertEvent, AlertedUse, FleetQuery, ReportedPackage } from '@census/core/fleet';
import type { FleetServer, FleetStore, FleetVerdict } from '@census/store';
import type { FleetContext } from './context.ts';
import { idOf } from './report.ts';
import { sortUses, subjectOf } from './selection.ts';

/** Something that changed, and the launches that it concerns. */
export interface Change {
  type: AlertEvent['type'];
  key: string;
  subject: string;
  reason: Pick<Reason, 'code' | 'message' | 'advisory_id'>;
  /** Lists those who are affected. */
  query: FleetQuery;
  launches: Map<string, { server: FleetServer; via: string[] | undefined }>;
}

const MOST_AFFECTED = 2000;
const MOST_IN_TEXT = 30;
const HEADLINES = {
  'fleet.block': 'BLOCK',
  'fleet.review': 'REVIEW',
  'fleet.tools_changed': 'Tools changed',
};

/** An outage of a source would otherwise alert on the whole fleet. */
const NO_CHANGE = ['minimum_evidence_missing', 'dependencies_not_checked'];

/** A change is named by its advisory or its code, and its package. So one record is one change, wherever it shows. */
export function changesOf(
  id: string,
  server: FleetServer,
  packages: ReportedPackage[],
  { reasons }: FleetVerdict,
): Change[] {
  return reasons.flatMap((reason): Change[] => {
    const { code, result, via, advisory_id: advisory } = reason;
    if ((result !== 'block' && result !== 'review') || NO_CHANGE.includes(code)) return [];
    const named = (one: ReportedPackage) =>
      via
        ? `${one.name}@${one.version}` === via.at(-1)
        : advisory !== undefined && one.parent === null && reason.message.startsWith(one.name);
    const culprit = packages.find(named);
    const subject = culprit ? subjectOf(culprit) : server.name;
    const decision = result === 'block' ? 'BLOCK' : 'REVIEW';
    return [
      {
        type: `fleet.${result}`,
        key: idOf([advisory ?? code, subject]),
        subject,
        // Other messages speak of "this server" or "the launch".
        reason: culprit ? reason : { ...reason, message: `${subject}: ${reason.message}` },
        query: culprit ? { package: subject, decision } : { server: subject, decision },
        launches: new Map([[id, { server, via }]]),
      },
    ];
  });
}

export const causeOf = ({ key, type }: Pick<Change, 'key' | 'type'>) => `${key} ${type}`;

/** Joins the changes that have one key, under the worse type. */
export function addChange(all: Map<string, Change>, change: Change): void {
  const held = all.get(change.key);
  if (!held) return void all.set(change.key, change);
  for (const [id, launch] of change.launches) held.launches.set(id, launch);
  if (change.type === 'fleet.block' && held.type !== 'fleet.block')
    all.set(change.key, { ...change, launches: held.launches });
}

/**
 * The part of each change that is news: the launches for which it did not hold yet, or not as a BLOCK. A launch that
 * was only just `added` is no news once the cause has been told, or each new install would repeat the alert.
 */
export async function unsaid(fleet: FleetStore, changes: Change[], added: string[]): Promise<Change[]> {
  const covering = (change: Change) => [causeOf(change), causeOf({ key: change.key, type: 'fleet.block' })];
  const open = new Set(await fleet.openCauses(changes.flatMap(covering)));
  const before = await fleet.causesOf(changes.flatMap(({ launches }) => [...launches.keys()]));
  const held = new Set(before.map(({ cause, launch }) => `${cause} ${launch}`));
  const isAdded = new Set(added);
  return changes.flatMap((change) => {
    const causes = covering(change);
    const turned = [...change.launches].filter(([id]) => !causes.some((cause) => held.has(`${cause} ${id}`)));
    const isNews = !causes.some((cause) => open.has(cause)) || turned.some(([id]) => !isAdded.has(id));
    return isNews ? { ...change, launches: new Map(turned) } : [];
  });
}

/** Slack reads these three as markup, which can mention everyone or disguise a link. */
const forSlack = (text: string) =>
  printable(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** In a code span Slack neither links nor formats a name. */
const asCode = (name: string) => `\`${forSlack(name).replaceAll('`', "'")}\``;

function textOf({ type, reason }: Change, machines: string[], url: string): string {
  return [
    `Census: ${HEADLINES[type]} on ${count(machines.length, 'machine')}. ${forSlack(reason.message)}`,
    `Affected: ${someOf(machines.map(asCode), MOST_IN_TEXT)}.`,
    forSlack(url),
  ].join('\n');
}

/** Null if nobody runs it any more. The id is the same for every attempt to send it. */
export async function alertOf(
  { store, now, publicUrl }: FleetContext,
  change: Change,
  round: number,
): Promise<AlertEvent | null> {
  const { type, subject, reason, launches } = change;
  const uses = sortUses(await store.fleet.usesOf([...launches.keys()]));
  if (uses.length === 0) return null;
  const affected = uses
    .slice(0, MOST_AFFECTED)
    .flatMap(({ launch, machine, project, alias }): AlertedUse[] => {
      const { server, via } = launches.get(launch) ?? {};
      return server
        ? [{ machine, project, alias, server: server.name, version: server.version, ...(via && { via }) }]
        : [];
    });
  const machines = [...new Set(uses.map(({ machine }) => machine))];
  const url = `${publicUrl}/fleet?${new URLSearchParams(Object.entries(change.query))}`;
  const timestamp = new Date(now()).toISOString();
  return {
    type,
    timestamp,
    text: textOf(change, machines, url),
    data: {
      id: `alert_${idOf([causeOf(change), round, timestamp])}`,
      code: reason.code,
      advisory_id: reason.advisory_id ?? null,
      subject,
      message: reason.message,
      machine_count: machines.length,
      affected,
      truncated: uses.length > affected.length,
      url,
    },
  };
}
