import { type DependencyTree, type Launch, processOf, type ServerEntry } from '@census/core';
import type { ReportedPackage } from '@census/core/fleet';
import type { FleetServer } from '@census/store';
import type { LocalKnowledge } from '../audit/index.ts';
import { subjectOf, UNKNOWN_VERSION } from './selection.ts';

// A reported server, put back into the form that an audit takes. So a machine and the fleet are judged by one code.

function specOf({ ecosystem, name, version }: ReportedPackage): string {
  return version === UNKNOWN_VERSION ? name : `${name}${ecosystem === 'npm' ? '@' : '=='}${version}`;
}

/** The plainest command that runs these packages, the first being the server or its bridge. */
function packageCommand(main: ReportedPackage, extras: ReportedPackage[]): string[] {
  const others = extras
    .filter(({ ecosystem, name }) => ecosystem === main.ecosystem && name !== main.name)
    .map(specOf);
  if (main.ecosystem === 'pypi') return ['uvx', ...others.map((spec) => `--with=${spec}`), specOf(main)];
  if (others.length === 0) return ['npx', specOf(main)];
  return [
    'npx',
    ...[specOf(main), ...others].map((spec) => `--package=${spec}`),
    main.name.replace(/^@.*\//, ''),
  ];
}

function commandOf({ kind, target, version, roots: [main, ...extras] }: FleetServer): string[] {
  const at = (sign: string) => `${target}${version === null ? '' : sign + version}`;
  if (kind === 'oci') return ['docker', 'run', at(version?.startsWith('sha') ? '@' : ':')];
  if (kind === 'nuget') return ['dnx', at('@')];
  if (kind === 'git') return ['npx', `git+${at('#')}`];
  if (!main) return [];
  const relayed = kind === 'remote' ? [...(main.name === 'fastmcp' ? ['run'] : []), `${target}`] : [];
  return [...packageCommand(main, extras), ...relayed];
}

export function entryOf(server: FleetServer, alias: string): ServerEntry {
  const [command, ...args] = commandOf(server);
  const launch = command === undefined ? { url: server.target ?? '' } : { command };
  return { alias, ...launch, args, disabled: false, envNames: [], headerNames: [] };
}

/** The root at `index` with all that it brought in. */
function branchOf(packages: ReportedPackage[], index: number): ReportedPackage[] {
  const places = new Map<number | null, number>();
  const branch: ReportedPackage[] = [];
  packages.forEach((one, at) => {
    if (at === index || places.has(one.parent))
      places.set(at, branch.push({ ...one, parent: places.get(one.parent) ?? null }) - 1);
  });
  return branch;
}

/** What the machine said of one package that the launch names: its copies are the ones that run. */
export function reportedKnowledge(
  { pinned, complete, name }: FleetServer,
  packages: ReportedPackage[],
  launch: Launch,
): LocalKnowledge {
  const { kind, target } = processOf(launch);
  if ((kind !== 'npm' && kind !== 'pypi') || target === null) return { notes: [] };
  const subject = subjectOf({ ecosystem: kind, name: target });
  const gaps: DependencyTree['gaps'] = complete
    ? []
    : [{ kind: 'unresolvable', parent: 0, why: 'the machine could not list them all' }];
  const copies = packages.flatMap((one, index) =>
    one.parent === null && subjectOf(one) === subject && one.version !== UNKNOWN_VERSION
      ? {
          source: 'installed' as const,
          where: '',
          isSettled: true,
          tree: { packages: branchOf(packages, index), gaps },
        }
      : [],
  );
  const isUnpinned = !pinned && copies.length > 0;
  return {
    notes: isUnpinned
      ? [{ code: 'unpinned_version', message: `The entry for ${name} names no exact version.` }]
      : [],
    copies,
  };
}
