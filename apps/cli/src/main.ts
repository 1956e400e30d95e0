import { EXIT, isCensusError, messageOf, printable } from '@census/core';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { type Context, createContext } from './support/context.ts';

export async function main(args: string[]): Promise<void> {
  const context = createContext();
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early; the exit code still holds.
    if (error.code !== 'EPIPE') fail(context, error);
  });
  // Node's own answer is a stack trace and exit code 1, which here means that a gate failed.
  process.on('uncaughtException', (error) => {
    fail(context, error);
    process.exit();
  });
  try {
    await createProgram(context).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its help or complaint.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.notDone;
    else fail(context, error);
  }
}

function fail(context: Context, error: unknown): void {
  const lines = messageOf(error).split('\n').map(printable);
  if (!isCensusError(error)) lines.push('Set CENSUS_DEBUG=1 to see where this happened.');
  context.warn(`census: ${lines.join('\n  ')}`);
  if (context.env.CENSUS_DEBUG) console.error(error);
  process.exitCode = EXIT.notDone;
}
