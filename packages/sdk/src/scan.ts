import type {
  PackageResult,
  PasteResult,
  ReputationFeed,
  VerdictRequest,
  VerdictResult,
  VerifyResult,
} from '@census/core/scan';
import { jsonOf, refusalOf } from './answer.ts';
import type { CallOptions, Transport } from './transport.ts';

/** A scan may wait its turn behind others. */
const SCAN_TIMEOUT_MS = 600_000;

export interface ScanCallOptions extends CallOptions {
  /** Default 10 minutes. */
  timeoutMs?: number;
}

/** The client's methods for scans. */
export function scanMethods({ json, send }: Transport) {
  const post = <Result>(path: string, body: object, { signal, timeoutMs }: ScanCallOptions) =>
    json<Result>({ path, body: JSON.stringify(body), signal, timeoutMs });
  let held: { etag: string; feed: ReputationFeed } | undefined;

  return {
    /** Uploads the text, secrets and all. The server stores none of it. */
    scanText: (text: string, { filename, ...options }: ScanCallOptions & { filename?: string } = {}) =>
      post<PasteResult>('/api/v1/scan', { text, filename }, { timeoutMs: SCAN_TIMEOUT_MS, ...options }),
    /** `npm:<name>[@version]`, `pypi:<name>[==version]` or `github:<owner>/<repo>[/<path>][@ref]`. */
    scanPackage: (ref: string, options: ScanCallOptions = {}) =>
      post<PackageResult>('/api/v1/scan-package', { ref }, { timeoutMs: SCAN_TIMEOUT_MS, ...options }),
    /** `found: false` means that no verdict is published, not that the package is clean. */
    verdict: ({ ecosystem, name, version }: VerdictRequest, options: CallOptions = {}) =>
      post<VerdictResult>('/api/v1/verdict', { ecosystem, name, version }, options),
    /** Every published verdict. A later call downloads it again only if it has changed. */
    async reputationFeed({ signal }: CallOptions = {}): Promise<ReputationFeed> {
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
    /** The Evidence Pack of a result of `scanText` or `scanPackage`. */
    evidencePack: ({ id, ref }: { id: string; ref?: string }, { signal }: CallOptions = {}) =>
      json<Record<string, unknown>>({
        path: `/${ref === undefined ? 'scan' : 'package'}/${encodeURIComponent(id)}.json`,
        signal,
      }),
    verifyPack: (pack: object, options: CallOptions = {}) => post<VerifyResult>('/api/verify', pack, options),
  };
}
