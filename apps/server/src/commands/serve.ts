import { setFlagsFromString } from 'node:v8';
import { destination } from 'pino';
import { startServer } from '../server.ts';

/** If nobody reads the log, lines beyond this are dropped, so that the server neither stalls nor grows. */
const LOG_BUFFER_BYTES = 16 * 1024 * 1024;

/** A write for each request would cost a busy server a tenth of its time. */
const LOG_BATCH = { minLength: 8192, periodicFlush: 50 };

export async function serve(): Promise<void> {
  // Left alone, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const logTo = destination({ sync: false, maxLength: LOG_BUFFER_BYTES, ...LOG_BATCH });
  const server = await startServer({ env: process.env, logTo });
  const { log } = server.services;

  const signal = await new Promise<string>((resolve) => {
    const stop = (name: string) => {
      // With no listener left, a second signal ends the process at once.
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve(name);
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
  log.info({ signal }, 'stopping');
  await server.close();
  log.info('stopped');
}
