import { dirname, resolve } from 'node:path';
import { readCache, writeCache } from './cache.ts';
import { PROTOCOLS } from './clients/index.ts';
import { decideCall, decideSkill } from './decide.ts';
import { failureOf, noticeOf } from './messages.ts';
import type { HookOptions } from './options.ts';
import { keyOf, openProject, type Project } from './project.ts';
import { type CallEvent, isObject, type Payload, type Protocol, textOf } from './protocol.ts';
import { withSessionBlocks } from './session.ts';
import type { ServerVerdict } from './verdicts.ts';

/** What to print. The exit code is always 0: clients disagree on what any other means. */
export interface HookAnswer {
  stdout: string;
  stderr: string[];
}

/** One event, and the projects that it is about. */
interface Occasion {
  payload: Payload;
  folders: string[];
}

function answer(protocol: Protocol, output: object | undefined, stderr: string[] = []): HookAnswer {
  return { stdout: output ? JSON.stringify(output) : protocol.silence, stderr };
}

function answerFailure({ client, failClosed }: HookOptions, failure: string): HookAnswer {
  const protocol = PROTOCOLS[client];
  const denial = `${failure} The hook fails closed, so this call was stopped.`;
  return answer(protocol, failClosed ? protocol.deny(denial) : protocol.warning?.(failure), [failure]);
}

function foldersOf(payload: Payload, { client, env, cwd }: HookOptions): string[] {
  const roots = Array.isArray(payload.workspace_roots) ? payload.workspace_roots.filter(textOf) : [];
  const named = textOf(env[PROTOCOLS[client].projectVariable ?? '']) ?? textOf(payload.cwd) ?? cwd;
  // Cursor on Windows writes a folder as /c:/work.
  const folders: string[] = roots.length > 0 ? roots : [named];
  return [...new Set(folders.map((folder) => resolve(cwd, folder.replace(/^\/(?=\w:)/, ''))))];
}

function serversOf(
  projects: Project[],
  { payload, folders }: Occasion,
  starting: boolean,
  options: HookOptions,
) {
  const servers = projects.flatMap(({ cached }) => cached?.servers ?? []);
  return withSessionBlocks(servers, { payload, folder: folders[0] as string, starting }, options);
}

function answerNotice({ client, env }: HookOptions, text: string, stderr: string[] = []): HookAnswer {
  const protocol = PROTOCOLS[client];
  const { stdout } = answer(protocol, protocol.notice(text));
  // A client that did not ask for it would take a second line for a broken answer.
  const shown = env.CENSUS_HOOK_PROGRESS && protocol.progress?.(text);
  return { stdout: shown ? `${JSON.stringify(shown)}\n${stdout}` : stdout, stderr };
}

async function answerStart(occasion: Occasion, options: HookOptions): Promise<HookAnswer> {
  const projects = await Promise.all(
    occasion.folders.map((folder) => openProject(folder, undefined, options)),
  );
  serversOf(projects, occasion, true, options);
  const failure = projects.find((project) => project.failure)?.failure;
  if (failure) return answerNotice(options, failure, [failure]);
  const notice = noticeOf(projects.flatMap(({ cached }) => cached ?? []));
  const noticed = notice?.topic ?? '';
  const behind = projects.filter(({ cached }) => cached?.noticed !== noticed);
  for (const { key, cached } of behind)
    if (cached) writeCache(options.cacheFolder, key, { ...cached, noticed });
  return notice && behind.length > 0
    ? answerNotice(options, notice.text)
    : answer(PROTOCOLS[options.client], undefined);
}

/** A payload's `cwd` follows the agent into subfolders. A cache further up shows where it started. */
function startFolderAbove(folder: string, options: HookOptions): string | null {
  const parent = dirname(folder);
  if (parent === folder) return null;
  return readCache(options.cacheFolder, keyOf(options.client, parent))
    ? parent
    : startFolderAbove(parent, options);
}

async function answerCall(call: CallEvent, occasion: Occasion, options: HookOptions): Promise<HookAnswer> {
  const protocol = PROTOCOLS[options.client];
  const { folders } = occasion;
  const denies = (servers: ServerVerdict[]) => decideCall(call, servers, false).denial !== null;
  const projects = await Promise.all(folders.map((folder) => openProject(folder, denies, options)));
  const all = projects.flatMap(({ cached }) => cached ?? []);
  const servers = serversOf(projects, occasion, false, options);
  const failure = projects.find((project) => project.failure)?.failure;
  const { denial, warnings, alert, matched } = decideCall(call, servers, options.strict === true);
  const above =
    matched || failure ? [] : folders.flatMap((folder) => startFolderAbove(folder, options) ?? []);
  const wider = [...new Set([...folders, ...above])];
  if (wider.length > folders.length) return answerCall(call, { ...occasion, folders: wider }, options);
  // Without an audit, nothing says that the server is in no config.
  if (denial)
    return answer(
      protocol,
      protocol.deny(
        failure && !matched ? `${failure} The hook is strict, so this call was stopped.` : denial,
      ),
    );
  if (failure) return answerFailure(options, failure);
  const [fault, ...faults] = all.flatMap((verdicts) => verdicts.faults).map((line) => `Census: ${line}`);
  const remarks = all.flatMap((verdicts) => verdicts.remarks).map((line) => `Census: ${line}`);
  const { stdout, stderr } = fault
    ? answerFailure(options, fault)
    : answer(protocol, alert ? protocol.warning?.(alert) : undefined);
  return { stdout, stderr: [...warnings, ...stderr, ...faults, ...remarks] };
}

/** A skill's files are too many to watch, so it is compared anew at each use. */
async function answerSkill(skill: string, { folders }: Occasion, options: HookOptions): Promise<HookAnswer> {
  const { client, deadline, strict = false } = options;
  const request = { client, folder: folders[0] as string, previous: null, reusable: false, skill };
  const { skills = [], faults } = await Promise.race([options.survey(request), deadline]);
  const { denial, alert } = decideSkill(skills, strict);
  const protocol = PROTOCOLS[client];
  if (denial) return answer(protocol, protocol.deny(denial));
  if (faults[0]) return answerFailure(options, `Census: ${faults[0]}`);
  return answer(protocol, alert ? protocol.warning?.(alert) : undefined, alert ? [alert] : []);
}

function parsePayload(text: string): Payload {
  try {
    const payload: unknown = JSON.parse(text.trim());
    return isObject(payload) ? payload : {};
  } catch {
    return {};
  }
}

/** Answers one hook event. It never throws. */
export async function runHook(options: HookOptions): Promise<HookAnswer> {
  try {
    const protocol = PROTOCOLS[options.client];
    const payload = parsePayload(await Promise.race([options.input, options.deadline]));
    const event = protocol.read(payload);
    if (!event)
      return answerFailure(options, `Census could not read the payload of its ${options.client} hook.`);
    if (event.kind === 'other') return answer(protocol, undefined);
    const occasion = { payload, folders: foldersOf(payload, options) };
    if (event.kind === 'call') return await answerCall(event, occasion, options);
    if (event.kind === 'skill') return await answerSkill(event.name, occasion, options);
    return await answerStart(occasion, options);
  } catch (error) {
    return answerFailure(options, failureOf(error));
  }
}
