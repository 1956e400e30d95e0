import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hasEnded } from './replace-file.ts';

const TICKET = /^\.(\d+)-[a-z\d]+\.turn$/;
/** An older ticket is a dead process's, whose id has gone to another. */
const LONGEST_TURN_MS = 60_000;
const LONGEST_PAUSE_MS = 50;

function isHeld(ticket: string, pid: number): boolean {
  const stats = statSync(ticket, { throwIfNoEntry: false });
  if (stats && Math.abs(Date.now() - stats.mtimeMs) < LONGEST_TURN_MS && !hasEnded(pid)) return true;
  // Only if it was there: its owner may be about to put it out again.
  if (stats) rmSync(ticket, { force: true });
  return false;
}

function hasRival(path: string, own: string): boolean {
  const [folder, name] = [dirname(path), basename(path)];
  return readdirSync(folder).some((other) => {
    const pid =
      other.startsWith(name) && other !== basename(own) && TICKET.exec(other.slice(name.length))?.[1];
    return pid && isHeld(join(folder, other), Number(pid));
  });
}

/**
 * Runs `work` while no other caller, in any process, has its turn at `path`. A turn may last a minute.
 * Each caller puts out a ticket of its own and goes on if it sees no other. Unlike one shared lock file,
 * that lets the ticket of a killed process be removed without a race.
 */
export async function inTurn<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const ticket = `${path}.${process.pid}-${Math.random().toString(36).slice(2, 10)}.turn`;
  for (;;) {
    writeFileSync(ticket, '', { flag: 'wx' });
    try {
      if (!hasRival(path, ticket)) return await work();
    } finally {
      rmSync(ticket, { force: true });
    }
    await new Promise((resolve) => setTimeout(resolve, Math.random() * LONGEST_PAUSE_MS));
  }
}
