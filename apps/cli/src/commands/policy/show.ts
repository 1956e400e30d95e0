import { printable } from '@census/core';
import { type ShownPolicy, shortPath } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { age, columns, type FormatOptions, show } from '../data/shared.ts';

type Origin = ShownPolicy['deny'][number]['origin'];

function waiverWords(waiver: ShownPolicy['waivers'][number], now: number): string {
  const { code, advisory, pattern, expires, reason, approved_by, ticket } = waiver;
  const hasEnded = expires < new Date(now).toISOString().slice(0, 10);
  const notes = [
    `${hasEnded ? 'ended on' : 'until'} ${expires}`,
    approved_by && `approved by ${approved_by}`,
    ticket,
  ];
  return `${advisory ?? code} for ${pattern} (${notes.filter(Boolean).join(', ')}): ${reason}`;
}

function policyLines(context: Context, policy: ShownPolicy): string[] {
  const from = (origin: Origin | null) =>
    origin ? `${origin.level} ${shortPath(context, origin.path)}:${origin.line}` : 'built-in';
  const section = (title: string, rows: string[][]) =>
    rows.length === 0
      ? []
      : [
          '',
          context.style.bold(title),
          ...columns(
            rows.map((row) => row.map(printable)),
            '  ',
          ),
        ];
  const rules = [
    ...section(
      'Denied',
      policy.deny.map(({ pattern, except, origin }) => [
        from(origin),
        except ? `everything but: ${except.join(', ') || 'nothing'}` : pattern,
      ]),
    ),
    ...section(
      'Allowed',
      policy.allow.map(({ pattern, origin }) => [from(origin), pattern]),
    ),
    ...section(
      'Private',
      policy.private.map(({ pattern, origin, overruled }) => [
        from(origin),
        overruled ? `${pattern} (private, but not allowed)` : pattern,
      ]),
    ),
    ...section(
      'Results',
      policy.results.map(({ code, result, usual, origin }) => [
        from(origin),
        code,
        `${result} (usually ${usual})`,
      ]),
    ),
    ...section(
      'Waivers',
      policy.waivers.map((waiver) => [from(waiver.origin), waiverWords(waiver, context.now())]),
    ),
  ];
  return [
    `Policy: ${printable(policy.id)}`,
    ...section(
      'Layers, highest first',
      policy.layers.map(({ level, path, server, changed_at }) => [
        level,
        server && changed_at
          ? `${path} from ${server}, last changed ${age(context, changed_at)}`
          : shortPath(context, path),
      ]),
    ),
    ...(rules.length > 0
      ? rules
      : ['', 'No rules are set. `census explain` lists the usual result of each reason.']),
    ...(policy.send_inventory ? ['', "Hooks report what this machine runs to the team's server."] : []),
    ...section(
      'Notes',
      policy.notices.map(({ message }) => [message]),
    ),
  ];
}

export async function showPolicy(context: Context, flags: CensusFlags & FormatOptions): Promise<void> {
  const policy = await withCensus(context, flags, (census) => census.showPolicy());
  show(context, flags, policy, () => policyLines(context, policy));
}

export async function forgetPolicy(context: Context, url: string | undefined): Promise<void> {
  const { servers } = await withCensus(context, {}, (census) => census.forgetServerPolicy(url));
  if (servers.length === 0) return context.print("There is no copy of a server's policy to remove.");
  for (const server of servers) context.print(`Removed the copy of the policy of ${printable(server)}.`);
  context.print('The next audit through a server fetches its policy again.');
}
