// Each way that we know in which an installed hook does not run. `pnpm test:clients` tries them on the clients.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLIENTS, type HookClient, ownFolder, systemFolder } from '@census/config-parse/clients';
import { isFolderTrusted, readSetting } from '@census/config-parse/discover';
import { digestOf, shellWords } from '@census/core';
import { projectFolders, realPath } from '@census/core/node';
import { canStart } from './command.ts';
import type { InstalledHook } from './install.ts';
import { CLIENT_TIMEOUT_SECONDS, type Machine, registrationOf } from './registrations.ts';
import type { WrittenHook } from './settings-text.ts';

export interface Problem {
  code: string;
  message: string;
  remedy: string;
}

export interface Surroundings extends Machine {
  /** Where the client is started. */
  cwd: string;
  /** A path as the user is to read it. */
  shown(path: string): string;
}

type Check = (hook: InstalledHook, call: WrittenHook, at: Surroundings) => Promise<Problem | undefined>;

const inSystem = (client: HookClient, at: Surroundings, name: string) => {
  const folder = systemFolder(client, at);
  return folder ? [join(folder, name)] : [];
};
const inProject = (at: Surroundings, ...names: string[]) =>
  projectFolders(at.cwd, at.home)
    .toReversed()
    .flatMap((folder) => names.map((name) => join(folder, name)));

/** Of files from the weakest to the strongest, the last that has this setting, if it has `value` there. */
async function switchedBy(
  paths: string[],
  keys: string[],
  value: unknown,
  at: Surroundings,
): Promise<Problem | undefined> {
  const values = await Promise.all(paths.map((path) => readSetting(path, ...keys)));
  const last = values.findLastIndex((each) => each !== undefined);
  if (values[last] !== value) return undefined;
  const [name, path] = [keys.join('.'), at.shown(paths[last] as string)];
  return {
    code: 'hooks_disabled',
    message: `${path} sets ${name} to ${value}.`,
    remedy: `Remove ${name} from ${path}.`,
  };
}

const claudeCode: Check = async ({ scope }, _, at) => {
  const managed = inSystem('claude-code', at, 'managed-settings.json');
  if (scope === 'system') return switchedBy(managed, ['disableAllHooks'], true, at);
  const own = [
    join(ownFolder('claude-code', at), 'settings.json'),
    join(at.cwd, '.claude/settings.json'),
    ...inProject(at, '.claude/settings.local.json'),
  ];
  return (
    (await switchedBy(managed, ['allowManagedHooksOnly'], true, at)) ??
    switchedBy([...own, ...managed], ['disableAllHooks'], true, at)
  );
};

const gemini: Check = async (_, { fields }, at) => {
  const paths = [
    ...inSystem('gemini', at, 'system-defaults.json'),
    join(ownFolder('gemini', at), 'settings.json'),
    join(at.cwd, '.gemini/settings.json'),
    ...inSystem('gemini', at, 'settings.json'),
  ];
  for (const path of paths) {
    const names = await readSetting(path, 'hooksConfig', 'disabled');
    if (Array.isArray(names) && names.includes(fields.name ?? fields.command)) {
      const message = `${at.shown(path)} lists it in hooksConfig.disabled.`;
      return { code: 'hooks_disabled', message, remedy: 'Take it off that list.' };
    }
  }
  return switchedBy(paths, ['hooksConfig', 'enabled'], false, at);
};

const copilot: Check = async ({ scope, path }, _, at) => {
  const own = await switchedBy([path], ['disableAllHooks'], true, at);
  if (own || scope === 'system') return own;
  // It also obeys the project's settings for Claude Code.
  const names = ['.claude', '.github/copilot'].flatMap((folder) => [
    `${folder}/settings.json`,
    `${folder}/settings.local.json`,
  ]);
  const shared = (await isFolderTrusted('copilot', at)) ? inProject(at, ...names) : [];
  return switchedBy(
    [join(ownFolder('copilot', at), 'settings.json'), ...shared],
    ['disableAllHooks'],
    true,
    at,
  );
};

/** What Codex records when the user trusts a hook. */
function codexHash({
  matcher,
  fields: { command, timeout = 600, statusMessage, async = false },
}: WrittenHook): string {
  return digestOf({
    event_name: 'pre_tool_use',
    matcher,
    hooks: [{ type: 'command', command, timeout, async, statusMessage }],
  });
}

const codex: Check = async ({ scope, path }, call, at) => {
  const user = join(ownFolder('codex', at), 'config.toml');
  const requirements = inSystem('codex', at, 'requirements.toml');
  const layers = [
    ...inSystem('codex', at, 'config.toml'),
    user,
    ...((await isFolderTrusted('codex', at)) ? inProject(at, '.codex/config.toml') : []),
    ...inSystem('codex', at, 'managed_config.toml'),
    ...requirements,
  ];
  const off = await switchedBy(layers, ['features', 'hooks'], false, at);
  if (off || scope === 'system') return off;
  const managedOnly = await switchedBy(requirements, ['allow_managed_hooks_only'], true, at);
  if (managedOnly) return managedOnly;
  const states = await Promise.all(
    [path, realPath(path)].map((file) =>
      readSetting(user, 'hooks', 'state', `${file}:pre_tool_use:${call.position.join(':')}`),
    ),
  );
  const { trusted_hash: hash, enabled } = (states.find(Boolean) ?? {}) as Record<string, unknown>;
  if (enabled === false)
    return {
      code: 'hooks_disabled',
      message: 'It is switched off in Codex.',
      remedy: 'Switch it on in /hooks.',
    };
  if (hash === codexHash(call)) return undefined;
  const message = hash ? 'It has changed since you trusted it.' : 'You have not trusted it yet.';
  return { code: 'hook_not_trusted', message, remedy: 'Start Codex, and trust the hook in /hooks.' };
};

const CHECKS: Record<HookClient, Check> = {
  'claude-code': claudeCode,
  codex,
  copilot,
  gemini,
  cursor: async () => undefined,
};

/** The program of a command line, and the script that it gives to Node. */
export function missingProgram(
  words: string[],
  { env, cwd }: Pick<Surroundings, 'env' | 'cwd'>,
): Problem | undefined {
  const [program = '', script = ''] = words;
  const lacksScript =
    /node(?:\.exe)?$/.test(program) && /^[^-$]/.test(script) && !existsSync(resolve(cwd, script));
  // What a variable stands for is known only to the client.
  const missing = /[$~=]/.test(program)
    ? undefined
    : !canStart(program, env, cwd)
      ? program
      : lacksScript
        ? script
        : undefined;
  if (missing === undefined) return undefined;
  const remedy =
    missing === 'census'
      ? 'Install Census globally, so that it is on the PATH.'
      : 'Put Census on the PATH, and write `census` in its place.';
  return { code: 'command_missing', message: `Its command, ${missing}, was not found.`, remedy };
}

/** Claude Code and Codex take neither comments nor trailing commas. */
function isStrictJson(path: string): boolean {
  try {
    return Boolean(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')));
  } catch {
    return false;
  }
}

const reinstall = ({ client, scope }: InstalledHook) =>
  `Run \`census hook install ${client}${scope === 'project' ? '' : ` --scope ${scope}`}\`.`;

function callHookOf(hook: InstalledHook) {
  const [event, item] =
    Object.entries(registrationOf(hook.client).items('', CLIENT_TIMEOUT_SECONDS)).at(-1) ?? [];
  return {
    call: hook.hooks.find((each) => each.event === event),
    matcher: (item as { matcher?: string }).matcher,
  };
}

/** Why this hook would not stop a call of a client that is started in `at.cwd`. */
export async function obstacleOf(hook: InstalledHook, at: Surroundings): Promise<Problem | undefined> {
  const { client, scope, path } = hook;
  const { name } = CLIENTS[client];
  const { call } = callHookOf(hook);
  if (!call)
    return {
      code: 'hook_incomplete',
      message: 'It is not set to run before a call.',
      remedy: reinstall(hook),
    };
  if ((client === 'claude-code' || client === 'codex') && !isStrictJson(path))
    return {
      code: 'invalid_settings',
      message: `${name} cannot read that file.`,
      remedy: 'Remove its comments and trailing commas.',
    };
  const line = String(call.fields.command ?? call.fields.bash);
  const missing = missingProgram(
    shellWords(line).map(({ text }) => text),
    at,
  );
  if (missing) return missing;
  if (
    scope === 'project' &&
    registrationOf(client).topFolderOnly &&
    realPath(at.cwd) !== realPath(at.project)
  )
    return {
      ...subfolderProblem(client),
      message: `${name} does not read that file when it starts in this subfolder.`,
    };
  if (scope === 'project' && (await isFolderTrusted(client, at)) === false)
    return {
      code: 'folder_not_trusted',
      message: `${name} does not trust this folder.`,
      remedy: `Start ${name} here, and trust the folder.`,
    };
  return CHECKS[client](hook, call, at);
}

function subfolderProblem(client: HookClient): Problem {
  const scope = registrationOf(client).local ? 'local' : 'user';
  const message = `${CLIENTS[client].name} does not run the hook when it starts in a subfolder.`;
  return { code: 'subfolder', message, remedy: `Run \`census hook install ${client} --scope ${scope}\`.` };
}

/** What these hooks of one client leave open, although they run. */
export function gapsOf(running: InstalledHook[]): Problem[] {
  const [first] = running;
  if (!first) return [];
  const isTopOnly =
    registrationOf(first.client).topFolderOnly && running.every(({ scope }) => scope === 'project');
  const isOutdated = running
    .map(callHookOf)
    .every(({ call, matcher }) => call?.matcher !== undefined && call.matcher !== matcher);
  const message = 'Its matcher is not the one that Census installs now, so it may miss some calls.';
  return [
    ...(isTopOnly ? [subfolderProblem(first.client)] : []),
    ...(isOutdated ? [{ code: 'hook_outdated', message, remedy: reinstall(first) }] : []),
  ];
}
