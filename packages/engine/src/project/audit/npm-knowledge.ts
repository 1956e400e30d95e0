import { maskUrl, type Note, type PackageLaunch, packagesOf, type Selection } from '@census/core';
import { selectVersion } from '@census/policy';
import { identifyLaunch } from '@census/resolve';
import {
  codeSettingsIn,
  copyIn,
  findRuntime,
  findShadow,
  globalFolder,
  type InstalledCopy,
  installedTree,
  loadRunnerFiles,
  type NpmProject,
  npmSelection,
  npmSpecOf,
  npxFolder,
  readNpmProject,
} from '@census/sources/machine';
import { isOwnRegistry, type NpmConfig, projectRegistry, readNpmConfig } from '@census/sources/npm-config';
import type { LocalKnowledge } from '../../audit/index.ts';
import { isRunByNpm } from '../../audit/versions.ts';
import type { Workspace } from '../workspace.ts';
import type { Place } from './entry-settings.ts';

// `dlx` always fetches; these look in the project first.
const RUNS_INSTALLED_COPY = /^(npx|npm|bunx|bun)\b/;

const fits = (launch: PackageLaunch, version: string) =>
  selectVersion(launch, undefined, version) === version;
const modified = (message: string): Note => ({ code: 'launch_modified', message });

const settled = (where: string, folder: string): InstalledCopy => ({
  source: 'installed',
  where,
  isSettled: true,
  tree: installedTree(folder),
});

/** The copies that the runner looks at, in its own order: the project's, a global one, then its cache. */
function copiesOf(
  launch: PackageLaunch,
  { entry }: Place,
  project: NpmProject,
  npm: NpmConfig,
): InstalledCopy[] {
  if (!RUNS_INSTALLED_COPY.test(launch.runner ?? '')) return [];
  const together = packagesOf(identifyLaunch(entry)).filter((one) => one.launch.runner === launch.runner);
  const places = project.folders.map((folder) => ({ folder, where: 'installed in the project' }));
  if (isRunByNpm(launch)) places.push({ folder: globalFolder(npm), where: 'installed globally' });
  for (const { folder, where } of places) {
    const copy = copyIn(folder, launch.target);
    if (copy && fits(launch, copy.version)) return [settled(where, copy.folder)];
  }
  // Packages that one npx installs share a folder. Those of a shell line's commands have one each.
  const specs = [together.map((one) => npmSpecOf(one.launch)), [npmSpecOf(launch)]];
  for (const folder of isRunByNpm(launch) ? specs.map((one) => npxFolder(npm, one)) : []) {
    const copy = copyIn(folder, launch.target);
    if (copy)
      return [
        {
          ...settled("in npx's cache", copy.folder),
          folder,
          isSettled: launch.pin === 'exact' && fits(launch, copy.version),
        },
      ];
  }
  return [];
}

/** A command of the package's name comes before the package. */
function shadowOf(
  launch: PackageLaunch,
  project: NpmProject,
  npm: NpmConfig,
): Partial<LocalKnowledge> | undefined {
  const spec = npmSpecOf(launch);
  const shadow = RUNS_INSTALLED_COPY.test(launch.runner ?? '') ? findShadow(project, spec, npm) : undefined;
  if (!shadow) return undefined;
  const { where, isGlobal, owner } = shadow;
  const copy = owner && settled(isGlobal ? 'installed globally' : 'installed in the project', owner.folder);
  if (copy && owner.name === launch.target) return { copies: [copy] };
  const other = owner ? `, which is ${owner.name} ${owner.version},` : '';
  const notes = [
    modified(`${launch.runner} runs the command ${spec} of ${where}${other} and not the package.`),
  ];
  if (!copy) return { notes };
  return {
    notes,
    impostors: [{ launch: { ...launch, target: owner.name, version: owner.version, pin: 'exact' }, copy }],
  };
}

/** Padding a file must not hide what it sets. */
const unreadNote = (file: string): Note =>
  modified(`The project's ${file} is over 1 MB, so what it does to the launch is not known.`);

/** Gives what this machine adds to a launch of an npm package. */
export async function npmKnowledge(workspace: Workspace, launches: PackageLaunch[]) {
  const npm = readNpmConfig(workspace);
  const others = launches.every(isRunByNpm) ? undefined : await loadRunnerFiles();
  const projectsByFolder = new Map<string, NpmProject>();
  let runtime: Selection | undefined;

  function selectionOf({ npmrcs }: NpmProject, { file, entry, variables, projects }: Place): Selection {
    runtime ??= findRuntime(workspace.env, projects);
    // Claude Desktop brings its own Node, and an entry's PATH may lead to another.
    const isUsersNode =
      file.client !== 'claude-desktop' && !entry.envNames.some((name) => name.toUpperCase() === 'PATH');
    const own = Object.entries(variables).map(([name, value]) => [
      name.slice('npm_config_'.length).toLowerCase().replaceAll('_', '-'),
      value,
    ]);
    const known = isUsersNode ? runtime : {};
    return { ...known, ...npmSelection([Object.fromEntries(own), ...npmrcs], npm, known.npm) };
  }

  return (launch: PackageLaunch, place: Place): LocalKnowledge => {
    const { target, modifiers, runner } = launch;
    const project = projectsByFolder.get(place.cwd) ?? readNpmProject(place.cwd, npm);
    projectsByFolder.set(place.cwd, project);
    const files = [
      {
        file: '.npmrc',
        registry: projectRegistry(place.cwd, target, npm)?.registry,
        codeSettings: codeSettingsIn(project.npmrcs),
      },
      ...(others?.runnerFiles(runner ?? '', place.cwd, workspace.home, target) ?? []),
    ];
    const notes = files.flatMap(({ file, registry, codeSettings }): Note[] => [
      ...(registry && (file === '.npmrc' || !isOwnRegistry(registry, npm))
        ? [
            {
              code: 'custom_registry',
              message: `The project's ${file} fetches ${target} from ${maskUrl(registry)}.`,
            } as const,
          ]
        : []),
      ...(codeSettings.length > 0
        ? [modified(`The project's ${file} sets ${codeSettings.join(', ')}, which changes what runs.`)]
        : []),
    ]);
    const shadow = shadowOf(launch, project, npm);
    const copies = shadow?.copies ?? copiesOf(launch, place, project, npm);
    const named = modifiers.filter((modifier) => modifier.kind === 'registry');
    return {
      notes: [...notes, ...project.unread.map(unreadNote), ...(shadow?.notes ?? [])],
      copies,
      impostors: shadow?.impostors,
      installedVersion: copies.find(({ isSettled }) => isSettled)?.tree.packages[0]?.version,
      selection: isRunByNpm(launch) ? selectionOf(project, place) : {},
      privatePackage: npm.isPrivate(target),
      ownRegistry: named.length > 0 && named.every(({ detail }) => isOwnRegistry(detail, npm)),
    };
  };
}
