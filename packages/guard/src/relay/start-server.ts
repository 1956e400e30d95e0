import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { CensusError, maskCommand } from '@census/core';
import spawn from 'cross-spawn';
import type { Upstream } from './upstream.ts';

// Shorter than the two seconds after which the official client kills us.
const FORCE_AFTER_MS = 1500;

const WINDOWS = process.platform === 'win32';

// Runners such as npx start the real server as a grandchild, so the whole group is signalled.
function signalTree(pid: number, signal: NodeJS.Signals): void {
  try {
    if (WINDOWS) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, signal);
  } catch {
    // It has already gone.
  }
}

/** Starts a stdio server with our own folder, stderr and environment, but for Census's key. */
export async function startServer(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = { ...process.env, CENSUS_API_KEY: undefined },
): Promise<Upstream> {
  const child = spawn(command, args, {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
    detached: !WINDOWS,
    windowsHide: true,
  });
  await once(child, 'spawn').catch((cause: NodeJS.ErrnoException) => {
    throw new CensusError('cannot_start', `Cannot start ${maskCommand(command)} (${cause.code}).`, { cause });
  });
  const kill = (signal: NodeJS.Signals) => signalTree(child.pid as number, signal);
  const killAll = () => kill('SIGKILL');
  process.once('exit', killAll);
  const exited = new Promise<number>((resolve) => {
    child.once('exit', (code, signal) => {
      process.off('exit', killAll);
      if (!WINDOWS) killAll();
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 0));
    });
  });
  return {
    input: child.stdin as Writable,
    output: child.stdout as Readable,
    exited,
    stop(signal) {
      kill(signal);
      const timer = setTimeout(killAll, FORCE_AFTER_MS);
      void exited.then(() => clearTimeout(timer));
    },
  };
}
