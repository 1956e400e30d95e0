import { CensusError } from '@census/core';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

/** The code for a refusal whose body gives none. */
const CODE_BY_STATUS: Record<number, string> = {
  400: 'invalid_request',
  401: 'invalid_api_key',
  402: 'payment_required',
  403: 'forbidden',
  404: 'not_found',
  413: 'payload_too_large',
  429: 'rate_limited',
  503: 'server_unavailable',
};

export async function readAnswer(response: Response, maxBytes: number): Promise<Answer> {
  const { status, headers } = response;
  if (
    response.redirected ||
    response.type === 'opaqueredirect' ||
    (status >= 300 && status < 400 && status !== 304)
  ) {
    await response.body?.cancel();
    throw new CensusError('redirect_refused', 'The server answered with a redirect. Give its final address.');
  }
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > maxBytes) {
      await reader?.cancel();
      throw new CensusError('response_too_large', `The server's answer is over ${maxBytes} bytes.`);
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return { status, headers, text: text + decoder.decode() };
}

export function jsonOf(answer: Answer): Record<string, unknown> {
  const body = parseObject(answer.text);
  if (body) return body;
  throw new CensusError('invalid_response', 'The answer is not a JSON object. Is this a Census server?');
}

/** The error for a refusal in any of the server's shapes. `details` holds its other fields and `status`. */
export function refusalOf(answer: Answer): CensusError {
  const { ok: _, error, code, message, ...fields } = parseObject(answer.text) ?? {};
  const wait = retryAfterMs(answer);
  return new CensusError(
    [code, error].find(isCode) ?? CODE_BY_STATUS[answer.status] ?? 'server_error',
    [message, error].find(isText) ?? `The server answered with HTTP ${answer.status}.`,
    {
      details: {
        ...fields,
        status: answer.status,
        ...(wait !== null && { retry_after_seconds: Math.ceil(wait / 1000) }),
      },
    },
  );
}

/** Retry-After holds seconds or a date. */
export function retryAfterMs({ headers }: Answer): number | null {
  const value = headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isCode = (value: unknown): value is string => isText(value) && /^\w{1,64}$/.test(value);

function parseObject(text: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
