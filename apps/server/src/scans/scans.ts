import type { PackageRequest, PasteRequest, VerdictRequest } from '@census/core/scan';
import {
  createFeed,
  createPackageScanner,
  createScanService,
  lookUpVerdict,
  type PackageScannerOptions,
  type PublishOptions,
  publishVerdicts,
} from '@census/engine/scan';
import type { Caller, Meter } from '@census/meter';
import { createArtifacts } from '@census/sources/artifacts';
import { createAnalyser } from '../analyser.ts';
import type { Env } from '../settings/read.ts';
import { readScanSettings } from './settings.ts';
import { checkTurnstile } from './turnstile.ts';

interface ScansOptions
  extends Pick<PackageScannerOptions, 'store' | 'sources' | 'auditor' | 'policy' | 'now'> {
  env: Env;
  publicUrl: string;
  meter: Meter;
}

const HOUR_MS = 3_600_000;

/** The scan use cases, for routes, MCP tools and pages. */
export function createScans(options: ScansOptions) {
  const { env, store, meter, now, publicUrl } = options;
  const { shown, turnstile, secret, maxWaiting, ...settings } = readScanSettings(env);
  const artifacts = createArtifacts({ env, home: env.HOME, now });
  const [pastes, packages] = [createAnalyser(settings.pasteCaps), createAnalyser(settings.packageCaps)];
  const scanner = createPackageScanner({ ...options, artifacts, analyser: packages, publicOnly: true });
  const service = createScanService({ ...options, scanner, analyser: pastes, secret, maxWaiting });
  const token =
    (name: string, capacity: number, { address }: Caller) =>
    () =>
      meter.take({ name, capacity, periodMs: HOUR_MS }, `ip:${address}`);

  return {
    settings: shown,
    paste: (caller: Caller, request: PasteRequest) =>
      service.paste(request, token('paste-scan', shown.pasteScansPerHour, caller)),
    package: (caller: Caller, request: PackageRequest) =>
      service.package(request, token('package-scan', shown.packageScansPerHour, caller)),
    read: service.read,
    verdict: (request: VerdictRequest) => lookUpVerdict(store, request, publicUrl),
    feed: createFeed(store),
    checkBot: async (given: unknown) => turnstile && checkTurnstile(turnstile, given),
    /** It shares the process that analyses packages, so it is not for a server that takes requests. */
    publish: (limits: Pick<PublishOptions, 'budget' | 'timeLimitMs'>) =>
      publishVerdicts({ ...options, ...limits, scanner, secret }),
    sweep: () => store.scans.sweep(now() - settings.retentionMs),
    async close() {
      pastes.close();
      packages.close();
      await artifacts.close();
    },
  };
}
