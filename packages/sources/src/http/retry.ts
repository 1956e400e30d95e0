import type { Headers } from 'undici';

/** One attempt that gave no usable answer. */
export interface Failure {
  cause: string;
  passing: boolean;
  status?: number;
  code?: string;
  waitMs?: number;
}

const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

export function refusal(status: number, headers: Headers, isLimited = false): Failure {
  const waitMs = retryAfter(headers.get('retry-after'));
  // GitHub also says it with a 403.
  const exhausted =
    isLimited ||
    status === 429 ||
    (status === 403 && (waitMs !== undefined || headers.get('x-ratelimit-remaining') === '0'));
  const passing = PASSING_STATUSES.includes(status) || (status === 403 && waitMs !== undefined);
  const cause = exhausted ? `its rate limit was reached (HTTP ${status})` : `it answered HTTP ${status}`;
  return { cause, passing, waitMs, status: exhausted ? 429 : status };
}

/** The header holds seconds or a date. */
function retryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function backOff(attempt: number, status: number | undefined): number {
  return (status === 429 ? 1000 : 100) * 2 ** (attempt - 1) * (1 + Math.random() / 2);
}
