import { CensusError, isCensusError, messageOf } from '@census/core';

/** The one error of a source that gave no usable answer. Its message is the cause, in plain words. */
export function unreachable(
  source: string,
  cause: string,
  details: Record<string, unknown> = {},
): CensusError {
  return new CensusError('source_unreachable', cause, {
    details: { scope: 'source', ...details, source, cause },
  });
}

export function wrongShape(source: string, expected: string): CensusError {
  return unreachable(source, `its answer was not ${expected}`);
}

export function isUnreachable(error: unknown): error is CensusError {
  return isCensusError(error) && error.code === 'source_unreachable';
}

const CAUSES: [code: RegExp, words: string, passing: boolean][] = [
  [/^(ENOTFOUND|ENODATA)$/, 'its host name was not found', false],
  [/^(EAI_|ESERVFAIL)/, 'its host name could not be looked up', false],
  [/^ECONNREFUSED$/, 'the connection was refused', false],
  [/^(ENETUNREACH|EHOSTUNREACH|ENETDOWN|EADDRNOTAVAIL)$/, 'there is no network route to it', false],
  [/^(ETIMEDOUT|TimeoutError|AbortError|UND_ERR_\w+_TIMEOUT)$/, 'it did not answer in time', true],
  [/^(ECONNRESET|EPIPE|UND_ERR_(SOCKET|RES_CONTENT_LENGTH)|Z_)/, 'the connection broke off', true],
  [/^CERT_HAS_EXPIRED$/, 'its TLS certificate has expired', false],
  [/^ERR_TLS_CERT_ALTNAME/, 'its TLS certificate is for another host', false],
  [
    /CERT|^UNABLE_TO_/,
    'its TLS certificate is not trusted (a company authority goes in NODE_EXTRA_CA_CERTS)',
    false,
  ],
  [/^ERR_(SSL|TLS)|^EPROTO$/, 'the TLS handshake failed', false],
  [/^HPE_|^HTTPParserError$/, 'its answer was not HTTP', false],
];

/** An error and its causes, innermost first. */
export function causesOf(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && chain.length < 8; link = link.cause) chain.unshift(link);
  return chain;
}

export interface Described {
  cause: string;
  /** Trying again soon may help. */
  passing: boolean;
  /** The cause is in our own words. */
  recognised: boolean;
  code?: string;
}

export function describeFailure(error: unknown): Described {
  const chain = causesOf(error);
  for (const link of chain) {
    if (isCensusError(link))
      return { cause: link.message, passing: false, recognised: true, code: link.code };
    const proxyStatus = /^Proxy response \((\d+)\)/.exec(link.message)?.[1];
    if (proxyStatus)
      return { cause: `the proxy answered HTTP ${proxyStatus}`, passing: false, recognised: true };
    const code = 'code' in link && typeof link.code === 'string' ? link.code : link.name;
    const known = CAUSES.find(([pattern]) => pattern.test(code));
    if (known) return { cause: known[1], passing: known[2], recognised: true };
  }
  // A library's message may quote an address or a header, and either may hold a secret.
  const message = messageOf(chain[0] ?? error).replace(/\w+:\/\/\S+|"[^"]*"/g, '…');
  return { cause: message.slice(0, 200) || 'the request failed', passing: false, recognised: false };
}
