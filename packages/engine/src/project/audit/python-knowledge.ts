import { maskUrl, type Note, type PackageLaunch, packageSubject } from '@census/core';
import { selectVersion } from '@census/policy';
import { mapConcurrently } from '@census/sources';
import { type InstalledCopy, loadPython } from '@census/sources/machine';
import type { LocalKnowledge } from '../../audit/index.ts';
import type { Workspace } from '../workspace.ts';
import type { Place } from './entry-settings.ts';

const toolOf = ({ runner }: PackageLaunch) => (runner?.startsWith('pipx') ? 'pip' : 'uv');
const idOf = (launch: PackageLaunch) =>
  `${toolOf(launch)} ${packageSubject({ kind: 'pypi', name: launch.target })}`;
const INDEX_TIMEOUT_MS = 3000;

/** The packages among these that may come from one of the user's own indexes, and so are private. */
async function privatePythonPackages(
  workspace: Workspace,
  launches: PackageLaunch[],
): Promise<(launch: PackageLaunch) => boolean> {
  const { readPythonSettings, isPublicIndex } = await loadPython();
  const sources = await workspace.sources();
  const isOwn = (index: string | undefined): index is string =>
    index !== undefined && !isPublicIndex(index, workspace.env.CENSUS_PYPI_URL);
  const settings = { uv: readPythonSettings('uv', workspace), pip: readPythonSettings('pip', workspace) };
  const signal = AbortSignal.timeout(INDEX_TIMEOUT_MS);
  const found = await mapConcurrently(
    [...new Map(launches.map((launch) => [idOf(launch), launch]))],
    8,
    async ([id, launch]) => {
      const { defaultIndex, otherIndexes } = settings[toolOf(launch)];
      // An index in PyPI's place has public packages too, and cannot be asked which are which.
      if (isOwn(defaultIndex)) return id;
      const answers = otherIndexes
        .filter(isOwn)
        .map((index) => sources.indexMayHave?.(index, launch.target, { signal }) ?? true);
      return (await Promise.all(answers)).includes(true) ? id : undefined;
    },
  );
  const ids = new Set(found);
  return (launch) => ids.has(idOf(launch));
}

/** Gives what this machine adds to a launch of a PyPI package. */
export async function pythonKnowledge(workspace: Workspace, launches: PackageLaunch[]) {
  const { readPythonSettings, projectPythonSettings, installedTool, isPublicIndex } = await loadPython();
  const isPrivate = await privatePythonPackages(workspace, launches);

  /** uvx takes an installed tool that fits, unless the launch asks for the latest or for more than the tool has. */
  function copiesOf(launch: PackageLaunch): InstalledCopy[] {
    const tool =
      /^(?:uvx|uv tool run)$/.test(launch.runner ?? '') && launch.pin !== 'latest'
        ? installedTool(launch.target, workspace)
        : undefined;
    const version = tool?.tree.packages[0]?.version;
    if (!tool || !version) return [];
    if (
      selectVersion(launch, {
        status: 'published',
        tags: { latest: version },
        versions: { [version]: {} },
      }) !== version
    )
      return [];
    const isSettled = !launch.selection && launch.modifiers.length === 0;
    return [{ source: 'installed', where: 'installed as a uv tool', isSettled, tree: tool.tree }];
  }

  return (launch: PackageLaunch, { cwd, variables }: Place): LocalKnowledge => {
    const user = readPythonSettings(toolOf(launch), {
      home: workspace.home,
      env: { ...workspace.env, ...variables },
    });
    const project = launch.runner === 'uv run' ? projectPythonSettings(cwd) : undefined;
    const notes = [project?.defaultIndex ?? [], project?.otherIndexes ?? []]
      .flat()
      .filter((index) => !isPublicIndex(index, workspace.env.CENSUS_PYPI_URL))
      .map(
        (index): Note => ({
          code: 'custom_registry',
          message: `The project's ${project?.file} may fetch ${launch.target} from ${maskUrl(index)}.`,
        }),
      );
    return {
      notes,
      copies: copiesOf(launch),
      selection: { python: 'default', ...user.selection, ...project?.selection },
      privatePackage: isPrivate(launch),
    };
  };
}
