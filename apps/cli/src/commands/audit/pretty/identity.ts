import type { Launch, ResolvedEntry } from '@census/core';

const KINDS: Partial<Record<Launch['kind'], string>> = {
  npm: 'npm',
  pypi: 'PyPI',
  oci: 'image',
  nuget: 'NuGet',
  git: 'git',
};
const LONGEST_COMMAND = 70;

function packageWords(
  { kind, target, version: asked, pin }: Launch,
  version: string | null | undefined,
  isLocked: boolean,
): string {
  const name = `${KINDS[kind]} ${target}`;
  if (pin === 'exact') return `${name} ${version ?? asked}`;
  if (version && isLocked) return `${name}, runs the locked ${version}`;
  if (version) return `${name}, would run ${version} (${asked === null ? 'unpinned' : `asks for ${asked}`})`;
  return asked === null ? `${name} (unpinned)` : `${name} (asks for ${asked})`;
}

/** What an entry launches, in one line. */
export function launchWords(
  { launch, input }: ResolvedEntry,
  version?: string | null,
  isLocked = false,
): string {
  if (launch.kind === 'remote') {
    return launch.bridge
      ? `${launch.target} through ${packageWords(launch.bridge, version, isLocked)}`
      : `${launch.target}`;
  }
  if (launch.target !== null && launch.kind in KINDS) return packageWords(launch, version, isLocked);
  const line = [input.command ?? input.url ?? '', ...(input.args ?? [])].join(' ');
  return line.length > LONGEST_COMMAND ? `${line.slice(0, LONGEST_COMMAND)}…` : line;
}

/** The server's name, unless the launch already says it. */
export function nameWords({ server_name: name }: ResolvedEntry): string | null {
  return name === null || /^(npm|pypi|remote):/.test(name) ? null : name;
}
