import { type ParsedConfig, parseConfig, readConfigValue } from '@census/config-parse';
import { auditOptionsSchema, checkDepth, validate } from '@census/contract/schemas';
import { CensusError, decodeText, isCensusError, type ServerEntry } from '@census/core';
import { parse as parseJsonc } from 'jsonc-parser';

/** What a caller asks to have audited or resolved. */
export interface AuditBody {
  entries: ServerEntry[];
  /** What in the config was not read as a server, or not as its author may think. */
  warnings: { code: string; message: string }[];
  policyId?: string | undefined;
  strict?: boolean | undefined;
  refresh?: boolean | undefined;
  listPackages?: boolean | undefined;
  previousToolsDigests?: Record<string, string> | undefined;
}

const MOST_WARNINGS = 20;

/** Reads a config document, an envelope or a plain list. */
export function readAuditValue(value: unknown): AuditBody {
  checkDepth(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new CensusError(
      'unsupported_config',
      'Send an object: a config, {"config": …} or {"entries": […]}.',
    );
  }
  const options = validate(auditOptionsSchema, value);
  const digests = options.previous_tools_digests;
  return {
    ...configOf(() => readConfigValue(value, { requireContainer: true })),
    policyId: options.policy_id ?? undefined,
    strict: options.strict ?? undefined,
    ...(options.refresh && { refresh: true }),
    ...(options.include_packages && { listPackages: true }),
    previousToolsDigests: digests ? withoutNulls(digests) : undefined,
  };
}

/** The same from a request's bytes, which may also be JSON with comments, or TOML. */
export function readAuditBytes(bytes: Uint8Array, mediaType: string): AuditBody {
  const text = decode(bytes);
  if (text.trim() === '') throw new CensusError('invalid_json', 'The body is empty. Send a config.');
  if (mediaType.endsWith('json') || /^\s*(\{|\/[/*])/.test(text)) return readAuditValue(parseJson(text));
  return configOf(() => parseConfig(text, { format: 'toml', requireContainer: true }));
}

function decode(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, { fatal: true });
  } catch {
    throw new CensusError('invalid_encoding', 'The body is not UTF-8 text.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // This either says where the fault is, or shows that comments and trailing commas were all there was.
    underContractCodes(() => parseConfig(text, { format: 'json', requireContainer: true }));
    return parseJsonc(text, [], { allowTrailingComma: true });
  }
}

/** Keeps only what the contract reads. */
function configOf(read: () => ParsedConfig): AuditBody {
  const { entries, warnings, includes } = underContractCodes(read);
  const unread = warnings.map(({ code, message }) => ({ code, message }));
  if (includes.length > 0) {
    unread.push({
      code: 'server_not_read',
      message: 'The config points to other files. Send each of them too.',
    });
  }
  // An empty report would pass a config of which nothing was understood.
  if (entries.length === 0 && unread[0]) {
    throw new CensusError('unsupported_config', `No server could be read. ${unread[0].message}`);
  }
  // In place: copies would each get a shape of their own, and slow all the code that reads them.
  for (const entry of entries) {
    entry.envNames = [];
    entry.headerNames = [];
    if (entry.location) entry.location = undefined;
  }
  return {
    entries,
    warnings: unread.slice(0, MOST_WARNINGS),
  };
}

function underContractCodes(read: () => ParsedConfig): ParsedConfig {
  try {
    return read();
  } catch (error) {
    if (!isCensusError(error) || ['invalid_json', 'unsupported_config'].includes(error.code)) throw error;
    const { message, line, column, code } = error;
    throw new CensusError('unsupported_config', message, { line, column, details: { reason: code } });
  }
}

function withoutNulls(digests: Record<string, string | null>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(digests).filter((pair): pair is [string, string] => pair[1] !== null),
  );
}
