import { EXIT, printable } from '@census/core';
import { pino } from 'pino';
import { openStore } from '../open-store.ts';
import { createServices } from '../services.ts';
import { loadSettings } from '../settings/settings.ts';

/** `census sync --scan` for the server's store, which may be a PostgreSQL database. */
export async function fillFeed({ budget, minutes }: { budget: number; minutes: number }): Promise<void> {
  const { env } = process;
  const settings = loadSettings(env);
  const store = await openStore(env);
  try {
    const log = pino({ level: 'silent' });
    const { scans, sources } = createServices({ env, settings, publicUrl: '', store, log, now: Date.now });
    const { due, verdicts, failures } = await scans
      .publish({ budget, timeLimitMs: minutes * 60_000 })
      .finally(() => Promise.all([scans.close(), sources.close()]));
    const published = Object.values(verdicts).reduce((sum, count) => sum + count, 0);
    console.log(`Published ${published} of the ${due} verdicts that were due.`);
    for (const { ref, cause } of failures) console.error(printable(`${ref}: ${cause}`));
    if (failures.length > 0) process.exitCode = EXIT.notDone;
  } finally {
    await store.close();
  }
}
