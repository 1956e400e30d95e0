export const DRIFT_CONTRACT = 'mcp-drift/1';
export const DRIFT_SERVICE = 'MCPDriftVerdict';
export const DRIFT_PATH = '/api/mcp-drift';

/** `2026-07-20.1` is the contract's own narrow ruleset; `census-1` takes real catalogs. */
export const DRIFT_RULESETS = ['census-1', '2026-07-20.1'] as const;
export type DriftRuleset = (typeof DRIFT_RULESETS)[number];

/** The headers that bind a payment challenge and its answer to one request body. */
export const DRIFT_HEADERS = {
  baseline: 'X-MCP-Drift-Baseline-Snapshot',
  current: 'X-MCP-Drift-Current-Snapshot',
  ruleset: 'X-MCP-Drift-Ruleset-Version',
} as const;

/** The `code` of a refusal. Its `details.path` is a JSON Pointer into the request. */
export type DriftErrorCode = 'INVALID_INPUT' | 'INPUT_TOO_LARGE' | 'UNSUPPORTED_SCHEMA_FEATURE';

export type JsonSchema = boolean | { [keyword: string]: unknown };

/** One member of a `tools/list` result. */
export interface Tool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: { [keyword: string]: unknown };
  outputSchema?: { [keyword: string]: unknown };
  icons?: { src: string; mimeType?: string; sizes?: string[]; theme?: string }[];
  annotations?: {
    title?: string;
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
  };
  execution?: { taskSupport?: 'forbidden' | 'optional' | 'required' };
  _meta?: Record<string, unknown>;
  [field: string]: unknown;
}

export type DriftTrust = 'trusted' | 'untrusted';

export interface DriftSnapshot {
  protocol_version: string;
  complete: true;
  tools: readonly Tool[];
}

export interface DriftRequest {
  contract_version: typeof DRIFT_CONTRACT;
  subject: { server_id: string };
  annotation_source_trust: DriftTrust;
  baseline: DriftSnapshot;
  current: DriftSnapshot;
}

export interface DriftRequestOptions {
  /** A stable name for the server whose catalogs these are. Default: `local`. */
  serverId?: string;
  /** Whether the caller trusts the server's annotations. It changes no verdict. Default: `untrusted`. */
  trust?: DriftTrust;
  protocolVersion?: string;
}

/** The request body for two complete catalogs. */
export function driftRequest(
  baseline: readonly Tool[],
  current: readonly Tool[],
  { serverId = 'local', trust = 'untrusted', protocolVersion = '2025-11-25' }: DriftRequestOptions = {},
): DriftRequest {
  return {
    contract_version: DRIFT_CONTRACT,
    subject: { server_id: serverId },
    annotation_source_trust: trust,
    baseline: { protocol_version: protocolVersion, complete: true, tools: baseline },
    current: { protocol_version: protocolVersion, complete: true, tools: current },
  };
}
