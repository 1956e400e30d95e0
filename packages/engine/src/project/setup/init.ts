import { existsSync, readFileSync } from 'node:fs';
import {
  CensusError,
  EXIT,
  type ExitCode,
  isCensusError,
  messageOf,
  sha256,
  worstExitCode,
} from '@census/core';
import { replaceFile } from '@census/core/node';
import { findLocked } from '@census/lock';
import { installHook, shellLine } from '../../hooks/index.ts';
import { hookSettingsPath } from '../../hooks/registrations.ts';
import { type CheckReport, type LockReport, readLock } from '../../lock/index.ts';
import { asGuarded } from '../../lock/review.ts';
import { fix } from '../fix.ts';
import { type InstallReport, install } from '../install.ts';
import { check, lock } from '../lock.ts';
import type { Workspace } from '../workspace.ts';
import { hookMachine } from './clients.ts';
import { pinsBetween } from './pins.ts';
import { type InitPlan, type Planned, type PlanOptions, planInit } from './plan.ts';
import type { ServerStep } from './plan-server.ts';
import { type Change, changesElsewhere, readReceipt, writeReceipt } from './receipt.ts';
import { tryGuard } from './try-guard.ts';
import { undoChanges } from './undo.ts';
import { wrap } from './wrap.ts';

export interface InitOptions extends PlanOptions {
  /** Agrees to the plan, and so to starting the project's servers. */
  yes?: boolean | undefined;
  /** Shown the plan, and asked once. Default: the value of `yes`. */
  confirm?: (plan: InitPlan) => Promise<boolean>;
}

/** The plan as it was carried out: a guard that could not be added is `none`, with the reason. */
export interface InitReport extends InitPlan {
  applied: boolean;
  /** What was approved, or in a project that had a lock, how it compares and what was installed from it. */
  locked?: LockReport;
  checked?: CheckReport;
  installed?: InstallReport;
  exit_code: ExitCode;
}

/** Notes a change before it is made, so that even a killed run can be undone. */
type Note = (...changes: Change[]) => void;

async function pin(workspace: Workspace, { steps }: Planned, note: Note): Promise<void> {
  const paths = new Set(steps.filter(({ shown }) => shown.pin).map(({ server }) => server.file.path));
  if (paths.size === 0) return;
  const before = [...paths].map((path) => ({ path, bytes: readFileSync(path) }));
  const { files } = await fix(workspace, { paths: [...paths] });
  note(...before.flatMap(({ path, bytes }) => pinsBetween(path, bytes, readFileSync(path))));
  const failed = files.find(({ error }) => error);
  if (failed?.error) throw new CensusError(failed.error.code, `${failed.path}: ${failed.error.message}`);
}

function addHooks(workspace: Workspace, { plan, project }: Planned, note: Note): void {
  const root = project.place.project;
  const machine = hookMachine(workspace, root);
  const shared = changesElsewhere(workspace.censusHome, root).map(({ path }) => path);
  for (const { client, scope, present } of plan.hooks) {
    const path = hookSettingsPath(client, scope, machine);
    // A user's hook that another project's init added goes only with the last of them.
    if (!present || (scope === 'user' && shared.includes(path))) note({ kind: 'hook', client, scope, path });
    if (!present)
      installHook({ ...machine, client, scope, command: shellLine([...plan.command, 'hook', client]) });
  }
}

async function approve(workspace: Workspace, { project }: Planned, note: Note): Promise<LockReport> {
  const change: Change = { kind: 'lock', path: project.lockPath };
  note(change);
  const report = await lock(workspace, { yes: true, skills: true });
  if (existsSync(change.path)) change.digest = sha256(readFileSync(change.path));
  note();
  return report;
}

/** A guard withholds every tool that is not locked, so it would cut off a server that could not be listed. */
async function whyNotReady(
  workspace: Workspace,
  { project }: Planned,
  step: ServerStep,
): Promise<string | undefined> {
  const { shown, server, wrapping } = step;
  if (shown.decision === 'BLOCK') return undefined;
  const approved = readLock(project.lockPath);
  if (!shown.personal && !(approved && findLocked(approved, server.identity)?.catalog))
    return 'its tools could not be listed; run `census init` again once `census lock` has them';
  return wrapping?.remote ? tryGuard(workspace, server.file.root, wrapping) : undefined;
}

/** Returns whether every guard of the plan is in place. */
async function addGuards(workspace: Workspace, planned: Planned, note: Note): Promise<boolean> {
  let isWhole = true;
  for (const step of planned.steps) {
    const { shown, wrapping } = step;
    if (!wrapping) continue;
    shown.why = await whyNotReady(workspace, planned, step);
    if (shown.why) [shown.guard, isWhole] = ['none', false];
    else {
      const { bytes, change } = wrap(readFileSync(wrapping.path), wrapping);
      note(change);
      replaceFile(wrapping.path, bytes);
    }
  }
  return isWhole;
}

async function apply(workspace: Workspace, planned: Planned, note: Note): Promise<InitReport> {
  const { plan } = planned;
  await pin(workspace, planned, note);
  addHooks(workspace, planned, note);
  const locked = plan.lock.exists ? undefined : await approve(workspace, planned, note);
  const isWhole = await addGuards(workspace, planned, note);
  const checked = locked ? undefined : await check(workspace, { launch: false });
  const agreed = plan.servers.flatMap((server) => server.install?.scripts ?? []);
  const confirmScripts = async ({ scripts }: { scripts: string[] }) =>
    scripts.every((name) => agreed.includes(name));
  const installed = locked ? undefined : await install(workspace, { confirmScripts });
  const isBlocked = plan.servers.some(({ decision, personal }) => decision === 'BLOCK' && !personal);
  const wasGuarded = ({ alias }: { alias: string }) =>
    plan.servers.every((one) => one.personal || one.alias !== alias || one.guard !== 'none');
  const codes = [
    locked?.exit_code,
    checked?.exit_code,
    installed?.exit_code,
    isBlocked && EXIT.gateFailed,
    !isWhole && EXIT.notDone,
  ];
  return {
    ...plan,
    applied: true,
    locked: locked && {
      ...locked,
      servers: locked.servers.map((one) => (wasGuarded(one) ? asGuarded(one) : one)),
    },
    checked,
    installed,
    exit_code: worstExitCode(codes.map((code) => code || EXIT.ok)),
  };
}

/** Protects a project. If a step fails, or the process is told to exit, the steps before it are reversed. */
export async function init(workspace: Workspace, options: InitOptions = {}): Promise<InitReport> {
  const { yes, confirm = async () => yes === true } = options;
  const planned = await planInit(workspace, options);
  if (!(await confirm(planned.plan))) return { ...planned.plan, applied: false, exit_code: EXIT.notDone };

  const root = planned.project.place.project;
  const earlier = readReceipt(workspace.censusHome, root);
  const made: Change[] = [];
  const note: Note = (...changes) => {
    made.push(
      ...changes.filter((change) => !earlier.some((old) => JSON.stringify(old) === JSON.stringify(change))),
    );
    writeReceipt(workspace.censusHome, root, [...earlier, ...made]);
  };
  note();
  const rollBack = () => undoChanges(workspace, root, made, earlier);
  process.once('exit', rollBack);
  try {
    return await apply(workspace, planned, note);
  } catch (cause) {
    const isClean = rollBack().every(({ result }) => result !== 'failed');
    const state = isClean
      ? 'Nothing was changed.'
      : '`census init --undo` reverses the changes that are left.';
    throw new CensusError(
      isCensusError(cause) ? cause.code : 'cannot_write',
      `${messageOf(cause)}\n${state}`,
      { cause },
    );
  } finally {
    process.off('exit', rollBack);
  }
}
