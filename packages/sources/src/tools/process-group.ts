import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { pause } from '../http/deadline.ts';
import { groupsUnder } from './descendants.ts';

// `npx` and shells start the real server as a child of their own, so a server is ended as a whole group.

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 500;
const POLL_MS = 10;
/** Each group with its watchdog. */
const groups = new Map<number, ChildProcess | undefined>();

export const HAS_GROUPS = process.platform !== 'win32';

/**
 * Nothing here runs after a SIGKILL, so a shell waits for our end of a pipe to close and then kills the group.
 * Windows ends a killed process's children by itself.
 */
function startWatchdog(pid: number): ChildProcess | undefined {
  if (!HAS_GROUPS) return undefined;
  const script = `read _; kill -s KILL -- -${pid}`;
  return spawn('/bin/sh', ['-c', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: {},
  }).on('error', () => undefined);
}

/** A group does not get the terminal's signals, so it is ended here if this process ends first. */
export function watchGroup(pid: number): void {
  if (groups.set(pid, startWatchdog(pid)).size > 1) return;
  process.on('exit', killAll);
  for (const signal of SIGNALS) process.on(signal, onSignal);
}

/** Closes its input, then asks it to end, then kills whatever is left. */
export async function endGroup(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  const exited = () => child.exitCode !== null || child.signalCode !== null;
  // Once the server has gone, nothing shows whose children these were.
  const strays = HAS_GROUPS ? groupsUnder(pid).slice(1) : [];
  child.stdin?.end();
  await waitFor(exited);
  if (HAS_GROUPS && signalGroup(pid, 'SIGTERM')) await waitFor(() => !signalGroup(pid, 0));
  if (HAS_GROUPS || !exited()) kill(pid);
  for (const group of strays) signalGroup(group, 'SIGKILL');
  await waitFor(exited);
  forget(pid);
}

function forget(pid: number): void {
  groups.get(pid)?.kill('SIGKILL');
  groups.delete(pid);
  if (groups.size > 0) return;
  process.off('exit', killAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

function killAll(): void {
  for (const pid of groups.keys()) {
    kill(pid);
    forget(pid);
  }
}

function onSignal(signal: NodeJS.Signals): void {
  killAll();
  // Listening took away the signal's default action.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function kill(pid: number): void {
  if (HAS_GROUPS) for (const group of groupsUnder(pid)) signalGroup(group, 'SIGKILL');
  else spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
}

/** False if the group is gone. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

async function waitFor(done: () => boolean): Promise<void> {
  for (let waited = 0; !done() && waited < GRACE_MS; waited += POLL_MS) await pause(POLL_MS);
}
