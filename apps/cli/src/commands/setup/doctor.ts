import { count, type ExitCode, printable, printableJson } from '@census/core';
import { type DoctorReport, shortPath } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { ago } from '../../support/words.ts';

type Problems = DoctorReport['problems'];

const HOOK_STATES = {
  in_force: 'the hook runs',
  not_in_force: 'the hook does not run',
  not_installed: 'no hook',
  unsupported: 'it has no hooks, so only the guard protects it',
};

function lines({ style }: Context, name: string, state: string, problems: Problems): string[] {
  const isBroken = problems.some(({ broken }) => broken);
  const label = isBroken
    ? style.red('BROKEN')
    : problems.length > 0
      ? style.yellow('NOTE  ')
      : style.green('OK    ');
  return [
    `  ${label} ${style.bold(printable(name))}${state && `: ${printable(state)}`}`,
    ...[...new Set(problems.map(({ remedy }) => remedy))].map((remedy) => {
      const messages = problems.filter((problem) => problem.remedy === remedy).map(({ message }) => message);
      return `         ${printable([...messages, remedy].join(' '))}`;
    }),
  ];
}

function render(context: Context, { clients, servers, problems }: DoctorReport): string {
  const clientLines = clients.flatMap(({ name, hook, hooks, problems }) => {
    const paths = hooks
      .filter(({ runs }) => runs || hook !== 'in_force')
      .map(({ path }) => shortPath(context, path));
    return lines(
      context,
      name,
      HOOK_STATES[hook] + (paths.length > 0 ? ` (${paths.join(', ')})` : ''),
      problems,
    );
  });
  const serverLines = servers.flatMap(
    ({ alias, config, guarded, locked, evidence_seen_at: seen, problems }) => {
      const state = [
        guarded ? 'guarded' : 'unguarded',
        locked ? 'locked' : 'unlocked',
        seen && `evidence from ${ago(Date.parse(seen), context.now())}`,
      ];
      return lines(
        context,
        `${alias} (${shortPath(context, config)})`,
        state.filter(Boolean).join(', '),
        problems,
      );
    },
  );
  const broken = [{ problems }, ...clients, ...servers].filter((each) =>
    each.problems.some((one) => one.broken),
  ).length;
  const isSetUp = clients.some(({ hook }) => hook === 'in_force') || servers.some(({ guarded }) => guarded);
  const total =
    broken > 0
      ? `Protection is not in force in ${count(broken, 'place')}.`
      : isSetUp
        ? 'All protection that was set up is in force.'
        : 'No protection is set up here. Run `census init`.';
  return [
    ['Clients', ...(clients.length > 0 ? clientLines : ['  None was found.'])],
    servers.length > 0 ? ['Servers', ...serverLines] : [],
    problems.length > 0 ? lines(context, 'This project', '', problems) : [],
    [total],
  ]
    .flatMap((paragraph) => paragraph.join('\n') || [])
    .join('\n\n');
}

export async function doctor(context: Context, flags: CensusFlags & { format: Format }): Promise<ExitCode> {
  const report = await withCensus(context, flags, (census) => census.doctor());
  context.print(flags.format === 'json' ? printableJson(report) : render(context, report));
  return report.exit_code;
}
