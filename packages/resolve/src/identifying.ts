import { type Launch, type LaunchModifier, MASK, processOf, type ServerEntry } from '@census/core';
import { maskLaunch } from './echo.ts';
import { COMMAND_BESIDE_URL, readEntry } from './launch/identify.ts';
import { isInstaller, unscoped } from './launch/package-args.ts';
import type { Reading } from './launch/reading.ts';
import { selectionFlags } from './launch/selection.ts';
import { isPackageKind } from './match/keys.ts';

type Details = (kind: LaunchModifier['kind']) => string[];

/**
 * The shortest entry that resolves as this one does: the runner, the package or masked URL, and whatever
 * modifies the launch. It has no paths and none of the server's own arguments. Variables are left out, as a
 * server ignores them.
 *
 * @example
 * identifyingEntry(entry).args; // ['notes-mcp'], for `npx -y notes-mcp --folder ~/notes`
 */
export function identifyingEntry(entry: ServerEntry): ServerEntry {
  const reading = readEntry({ ...entry, envNames: [] });
  const launch = maskLaunch(reading.launch);
  const hasUrl =
    launch.kind === 'remote' &&
    (!launch.bridge || launch.modifiers.some(({ detail }) => detail === COMMAND_BESIDE_URL));
  const started = processOf(launch);
  const relayed = launch.bridge && !hasUrl ? launch.target : null;
  const [command, ...args] =
    started.kind === 'remote' || started.kind === 'none'
      ? []
      : spell({ ...reading, launch: started }, relayed);
  return {
    alias: entry.alias,
    ...(hasUrl && { url: launch.target ?? '' }),
    ...(command !== undefined && { command }),
    args,
    disabled: entry.disabled,
    ...(entry.builtin && { builtin: true }),
    envNames: [],
    headerNames: [],
  };
}

function spell({ launch, unknown, downloads }: Reading, relayed: string | null): string[] {
  const isPackage = isPackageKind(launch.kind);
  const details: Details = (wanted) =>
    isPackage ? launch.modifiers.flatMap(({ kind, detail }) => (kind === wanted ? [detail] : [])) : [];
  const [program = '', ...args] =
    launch.target === null ? spellUnknown(launch, unknown, relayed) : spellPackage(launch, details);
  const variables = details('variable').map((name) => `${name}=${MASK}`);
  const words = [
    ...(variables.length > 0 ? ['env', ...variables] : []),
    details('option').some((name) => name.startsWith('./')) ? `./${program}` : program,
    ...args,
    ...spellServer(launch, relayed),
  ];
  const before = [
    ...(downloads ? [`curl ${MASK} | sh`] : []),
    ...details('compound_command').map(quote),
    ...(takesExtras(launch) ? [] : extraSpecs(launch, details).map((spec) => `npx ${quote(spec)}`)),
    // Beside a local program, or in another ecosystem, a package is a command of its own.
    ...(downloads && !isPackage ? [] : (launch.extras ?? []))
      .filter((extra) => !isPackage || extra.kind !== launch.kind)
      .map((extra) => `${extra.kind === 'npm' ? 'npx' : 'uvx'} ${quote(specOf(extra))}`),
  ];
  const [extra] = launch.extras ?? [];
  if (launch.kind === 'local' && extra && before.length === launch.extras?.length) {
    const specs = launch.extras.filter(({ kind }) => kind === extra.kind).map(specOf);
    const installing =
      extra.kind === 'npm'
        ? ['npx', ...specs.map((spec) => `--package=${spec}`), 'node']
        : ['uv', 'run', ...specs.map((spec) => `--with=${spec}`)];
    if (specs.length === before.length) return [...installing, `./${MASK}`];
  }
  return before.length > 0 ? ['sh', '-c', [...before, words.map(quote).join(' ')].join('; ')] : words;
}

/** The arguments that name the server behind a bridge or a launcher. */
function spellServer({ target, otherServer }: Launch, relayed: string | null): string[] {
  const name = unscoped(target ?? '');
  if (relayed !== null) return name === 'fastmcp' ? ['run', relayed] : [relayed];
  return otherServer ? [isInstaller(target?.toLowerCase() ?? '') ? 'run' : 'npx', otherServer] : [];
}

function specOf({ kind, target, version, selection }: Launch): string {
  const name = `${target}${selection?.extras ? `[${selection.extras}]` : ''}`;
  return version === null
    ? name
    : `${name}${kind === 'pypi' && /^[=<>~!]/.test(version) ? '' : '@'}${version}`;
}

/** The launch's other packages, each at the version that it asks for. */
function extraSpecs({ kind, extras = [] }: Launch, details: Details): string[] {
  return details('extra_package').flatMap((name) => {
    const named = extras.filter(({ target }) => target === name);
    return named.length > 0 ? named.filter((extra) => extra.kind === kind).map(specOf) : name;
  });
}

const takesExtras = ({ kind, runner }: Launch): boolean =>
  kind === 'pypi' || (kind === 'npm' && runner !== 'deno run');

function spellUnknown(
  { kind, runner }: Launch,
  unknown: Reading['unknown'],
  relayed: string | null,
): string[] {
  if (relayed !== null) return ['mcp-remote'];
  if (unknown === 'docker_image_not_indexed') return [runner ?? 'docker'];
  if (unknown === 'npx_git_or_path') return ['npx', kind === 'local' ? `./${MASK}` : `https://${MASK}`];
  if (unknown === 'command_not_recognized' || unknown === 'pasted_token')
    return kind === 'local' ? [MASK] : ['env'];
  return runner === 'node' || runner?.startsWith('python') ? [runner] : [`./${MASK}`];
}

function spellPackage(launch: Launch, details: Details): string[] {
  const { kind, target, version, runner } = launch;
  const flags = (flag: string, values: string[]): string[] => values.map((value) => `${flag}=${value}`);
  const selecting = selectionFlags(launch.selection);
  const options = details('option').flatMap((name) =>
    name.startsWith('-') && !selecting.some((flag) => flag.startsWith(`${name}=`)) ? [`${name}=${MASK}`] : [],
  );
  const start = [
    ...(/^(?:uv run|mise exec)$/.test(runner ?? '')
      ? [kind === 'npm' ? 'npx' : 'uvx']
      : (runner ?? '').split(' ')),
    ...(kind === 'oci' ? ['run'] : []),
    ...options,
    ...selecting,
  ];
  const at = version === null ? '' : `@${version}`;
  const extras = takesExtras(launch) ? extraSpecs(launch, details) : [];
  switch (kind) {
    case 'git':
      return ['npx', `git+${target}${version === null ? '' : `#${version}`}`];
    case 'oci':
      return [...start, `${target}${version === null || version.startsWith('sha') ? at : `:${version}`}`];
    case 'nuget':
      return [...start, ...flags('--source', details('registry')), `${target}${at}`];
    case 'pypi':
      return [
        ...start,
        ...flags('--index-url', details('registry')),
        ...flags('--with', extras),
        specOf(launch),
      ];
    default: {
      const alias = details('package_alias').map((name) => `${name}@npm:`)[0] ?? '';
      const spec = `${runner === 'deno run' ? 'npm:' : ''}${alias}${target}${at}`;
      const packages =
        extras.length > 0 ? [...flags('--package', [spec, ...extras]), unscoped(target ?? '')] : [spec];
      return [...start, ...flags('--registry', details('registry')), ...packages];
    }
  }
}

const quote = (word: string): string =>
  /^[\w@:/.=*-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
