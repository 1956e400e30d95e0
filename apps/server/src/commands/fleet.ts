import { randomUUID } from 'node:crypto';
import { CensusError, count, EXIT } from '@census/core';
import { createWebhook } from '@census/sources/webhook';
import { pino } from 'pino';
import { refreshFleet, sendAlerts } from '../jobs/fleet.ts';
import { openStore } from '../open-store.ts';
import { createServices } from '../services.ts';
import { loadSettings } from '../settings/settings.ts';

/** What the scheduled sync does for the fleet, now. */
export async function check(): Promise<void> {
  const { env } = process;
  const settings = loadSettings(env);
  const store = await openStore(env);
  const publicUrl = settings.publicUrl ?? `http://localhost:${settings.port}`;
  const services = createServices({
    env,
    settings,
    publicUrl,
    store,
    log: pino({ level: 'silent' }),
    now: Date.now,
  });
  try {
    const { servers, packages, unchecked, alerts } = await refreshFleet(services);
    console.log(
      `Judged ${count(servers, 'server')} and ${count(packages, 'package')}: ${count(alerts, 'new alert')}.`,
    );
    if (unchecked > 0) {
      console.error(`${count(unchecked, 'package')} could not be checked for advisories.`);
      process.exitCode = EXIT.notDone;
    }
    await sendAlerts(services);
  } finally {
    await Promise.all([
      services.sources.close(),
      services.scans.close(),
      services.webhook?.close(),
      store.close(),
    ]);
  }
}

export async function testWebhook(): Promise<void> {
  const { env } = process;
  const { webhook: settings } = loadSettings(env);
  if (!settings)
    throw new CensusError('invalid_setting', 'Set CENSUS_WEBHOOK_URL and CENSUS_WEBHOOK_SECRET first.');
  const webhook = createWebhook({ ...settings, env, now: Date.now });
  const id = `test_${randomUUID()}`;
  const event = {
    type: 'fleet.test',
    timestamp: new Date().toISOString(),
    text: 'Census: this is a test. Alerts will arrive here.',
    data: { id },
  };
  await webhook
    .send(id, event, { timeoutMs: 10_000 })
    .catch((error) => {
      throw new CensusError('webhook_failed', `The test was not delivered: ${error.message}`);
    })
    .finally(webhook.close);
  console.log('The receiver took the test.');
}
