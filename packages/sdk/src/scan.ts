import type {
  PackageResult,
  PasteResult,
  ReputationFeed,
  VerdictRequest,
  VerdictResult,
  VerifyResult,
} from '@census/core/scan';
import { jsonOf, refusalOf } from './answer.ts';
import type { PrivateNames } from './private.ts';
import type { CallOptions, Transport } from './transport.ts';

/** A scan may wait its turn behind others. */
const SCAN_TIMEOUT_MS = 600_000;

export interface ScanCallOptions extends CallOptions {
  /** Default 10 minutes. */
  timeoutMs?: number;
}

/** The client's methods for scans. */
export interface ScanMethods {
  /** Uploads the text, secrets and all. The server stores none of it. */
  scanText(text: string, options?: ScanCallOptions & { filename?: string }): Promise<PasteResult>;
  /**
   * Takes `npm:<name>[@version]`, `pypi:<name>[==version]` or `github:<owner>/<repo>[/<path>][@ref]`.
   *
   * @example
   * const { verdict } = await census.scanPackage('npm:@playwright/mcp');
   */
  scanPackage(ref: string, options?: ScanCallOptions): Promise<PackageResult>;
  /** `found: false` means that no verdict is published, not that the package is clean. */
  verdict(request: VerdictRequest, options?: CallOptions): Promise<VerdictResult>;
  /** Every published verdict. A later call downloads it again only if it has changed. */
  reputationFeed(options?: CallOptions): Promise<ReputationFeed>;
  /** The Evidence Pack of a result of `scanText` or `scanPackage`. */
  evidencePack(result: { id: string; ref?: string }, options?: CallOptions): Promise<Record<string, unknown>>;
  /** Whether a pack is unchanged. */
  verifyPack(pack: object, options?: CallOptions): Promise<VerifyResult>;
}

export function scanMethods({ json, send }: Transport, privateNames: PrivateNames): ScanMethods {
  const post = <Result>(path: string, body: object, { signal, timeoutMs }: ScanCallOptions) =>
    json<Result>({ path, body: JSON.stringify(body), signal, timeoutMs });
  let held: { etag: string; feed: ReputationFeed } | undefined;

  return {
    scanText: (text, { filename, ...options } = {}) =>
      post('/api/v1/scan', { text, filename }, { timeoutMs: SCAN_TIMEOUT_MS, ...options }),
    async scanPackage(ref, options = {}) {
      privateNames.refuse(ref);
      return post('/api/v1/scan-package', { ref }, { timeoutMs: SCAN_TIMEOUT_MS, ...options });
    },
    async verdict({ ecosystem, name, version }, options = {}) {
      privateNames.refuse(`${ecosystem}:${name}`);
      return post('/api/v1/verdict', { ecosystem, name, version }, options);
    },
    async reputationFeed({ signal } = {}) {
      const earlier = held;
      const headers = earlier && { 'if-none-match': earlier.etag };
      const answer = await send({ path: '/api/reputation-feed.json', headers, signal });
      if (earlier && answer.status === 304) return structuredClone(earlier.feed);
      if (answer.status >= 300) throw refusalOf(answer);
      const feed = jsonOf(answer) as unknown as ReputationFeed;
      const etag = answer.headers.get('etag');
      held = etag ? { etag, feed: structuredClone(feed) } : undefined;
      return feed;
    },
    evidencePack: ({ id, ref }, { signal } = {}) =>
      json({
        path: `/${ref === undefined ? 'scan' : 'package'}/${encodeURIComponent(id)}.json`,
        signal,
      }),
    verifyPack: (pack, options = {}) => post('/api/verify', pack, options),
  };
}
