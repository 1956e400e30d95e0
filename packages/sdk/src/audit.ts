import { type ParsedConfig, parseConfig, readConfigValue } from '@census/config-parse';
import {
  AUDIT_SPEC,
  type AuditReport,
  CensusError,
  digestOf,
  type ResolveReport,
  type ServerEntry,
  type Warning,
} from '@census/core';
import { identifyingEntry } from '@census/resolve';
import type { Cache } from './cache.ts';
import type { PrivateNames } from './private.ts';
import type { CallOptions, Transport } from './transport.ts';

/** A config's text or bytes, its parsed document, or entries from `@census/config-parse`. */
export type Config = string | Uint8Array | readonly ServerEntry[] | object;

/** What in the config was not read as a server, and the files that it points to. Neither was audited. */
export interface Unread {
  warnings: Warning[];
  includes: string[];
}

export interface ResolveOptions extends CallOptions {
  /** Helps to tell the syntax of a text. It is not sent. */
  filename?: string;
}

export interface AuditOptions extends ResolveOptions {
  policyId?: string | undefined;
  strict?: boolean | undefined;
  /** Each entry lists the packages that were judged, dependencies included. */
  listPackages?: boolean | undefined;
  /** By alias. */
  previousToolsDigests?: Record<string, string> | undefined;
  /** Ask the server even if the cache holds a valid report. */
  refresh?: boolean;
  /** Also have the server ask its sources again. `refreshed` in the report says whether it did. */
  refreshFacts?: boolean | undefined;
}

/** The client's methods for configs. A config is read here, and only what identifies each launch is sent. */
export interface AuditMethods {
  /**
   * Judges every server of a config.
   *
   * @example
   * const { entries, exit_code } = await census.audit(await readFile('.mcp.json'), { strict: true });
   */
  audit(config: Config, options?: AuditOptions): Promise<AuditReport & Unread>;
  /** Says which known server each entry is, without judging it. */
  resolve(config: Config, options?: ResolveOptions): Promise<ResolveReport & Unread>;
}

export function auditMethods(
  transport: Transport,
  { cache, apiKey }: { cache?: Cache; apiKey?: string | undefined },
  privateNames: PrivateNames,
): AuditMethods {
  return {
    async audit(config, options = {}) {
      const { entries: written, ...unread } = read(config, options.filename);
      const entries = privateNames.hide(written);
      const hidden = written.filter((entry) => privateNames.isNamedBy(entry)).map(({ alias }) => alias);
      const digests = options.previousToolsDigests;
      const body = JSON.stringify({
        entries: entries.map(wireEntry),
        policy_id: options.policyId,
        strict: options.strict,
        refresh: options.refreshFacts || undefined,
        include_packages: options.listPackages,
        previous_tools_digests:
          digests && Object.fromEntries(Object.entries(digests).filter(([alias]) => !hidden.includes(alias))),
      });
      const call = { path: '/v1/audit', body, signal: options.signal };
      const variables = entries.map(({ envNames }) => envNames);
      const key = digestOf([transport.urlOf(call), apiKey ?? null, body, variables]).slice('sha256:'.length);

      const cached =
        cache && !options.refresh && !options.refreshFacts ? await readCache(cache, key, entries) : null;
      if (cached) return { ...privateNames.restoreAudit(cached, written), ...unread };
      const report = checkedAudit(await transport.json<AuditReport>(call), entries);
      await quietly(() => cache?.set(key, JSON.stringify(report), Date.parse(report.valid_until)));
      return { ...privateNames.restoreAudit(report, written), ...unread };
    },

    async resolve(config, { filename, signal } = {}) {
      const { entries: written, ...unread } = read(config, filename);
      const entries = privateNames.hide(written);
      const body = JSON.stringify({ entries: entries.map(wireEntry) });
      const report = await transport.json<ResolveReport>({ path: '/v1/resolve', body, signal });
      return {
        ...report,
        entries: privateNames.restore(checked(report, entries).entries, written),
        ...unread,
      };
    },
  };
}

function read(config: Config, filename: string | undefined): ParsedConfig {
  const options = { filename, requireContainer: true };
  if (typeof config === 'string' || config instanceof Uint8Array) return parseConfig(config, options);
  if (Array.isArray(config) && config.every((entry) => Array.isArray(entry?.envNames))) {
    return { entries: config, warnings: [], includes: [] };
  }
  return readConfigValue(Array.isArray(config) ? { entries: config } : config, options);
}

function wireEntry(entry: ServerEntry) {
  const { alias, url, command, args } = identifyingEntry(entry);
  return { name: alias, url, command, args: args.length > 0 ? args : undefined };
}

/** An answer that leaves out an entry must not be taken for a pass. */
function checked<Report extends AuditReport | ResolveReport>(
  report: Report,
  sent: readonly ServerEntry[],
): Report {
  const { spec, entries } = report;
  const whole = spec === AUDIT_SPEC && Array.isArray(entries) && entries.length === sent.length;
  if (
    whole &&
    entries.every((entry, index) => entry?.alias === sent[index]?.alias && Array.isArray(entry.reasons))
  ) {
    return report;
  }
  throw notAReport();
}

function checkedAudit(report: AuditReport, sent: readonly ServerEntry[]): AuditReport {
  const decided = checked(report, sent).entries.every(({ decision }) =>
    /^(PASS|REVIEW|BLOCK|UNKNOWN)$/.test(decision),
  );
  if (decided && [0, 1, 2].includes(report.exit_code)) return report;
  throw notAReport();
}

function notAReport(): CensusError {
  return new CensusError(
    'invalid_response',
    `The answer is not a ${AUDIT_SPEC} report on the entries that were sent.`,
  );
}

function readCache(cache: Cache, key: string, entries: readonly ServerEntry[]): Promise<AuditReport | null> {
  return quietly(async () => {
    const report = checkedAudit(JSON.parse((await cache.get(key)) ?? ''), entries);
    return Date.parse(report.valid_until) > Date.now() ? report : null;
  });
}

/** A cache that is empty, damaged or broken only costs a request. */
async function quietly<T>(use: () => T | Promise<T>): Promise<T | null> {
  try {
    return await use();
  } catch {
    return null;
  }
}
