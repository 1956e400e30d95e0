import { isCensusError } from '@census/core';
import { isObject } from '../hook/protocol.ts';
import { parseLine, part } from './wire.ts';

const INTERNAL_ERROR = -32603;

const dataOf = (error: unknown) => (isObject(error) ? part(error, 'data') : {});

/** The SSE transport puts the status in `code`. */
export function statusOf(error: unknown): number | undefined {
  const { name, code } = isObject(error) ? error : { name: '', code: undefined };
  const status = name === 'UnauthorizedError' ? 401 : name === 'SseError' ? code : dataOf(error).status;
  return typeof status === 'number' ? status : undefined;
}

/** The specification has a 404 for this. Many servers answer 400, and say why. */
export function isLostSession(error: unknown): boolean {
  const status = statusOf(error);
  return status === 404 || (status === 400 && /session|not initiali[sz]ed/i.test(String(dataOf(error).text)));
}

/** Protocol 2026-07-28 sends some JSON-RPC errors with an HTTP error, and a client acts on their code. */
export function codeOf(error: unknown): number {
  const body = parseLine(String(dataOf(error).text));
  const code = isObject(body) ? part(body, 'error').code : undefined;
  return Number.isInteger(code) ? (code as number) : INTERNAL_ERROR;
}

/** A model may read this, so the body of the server's answer stays out of it. */
export function causeOf(error: unknown, adviceOn401: string | undefined): string {
  const status = statusOf(error) ?? 0;
  if (isCensusError(error)) return `was not reached: ${error.message}`;
  if (status === 401 && adviceOn401) return `did not let Census in: ${adviceOn401}`;
  if (status >= 300 && status < 400)
    return `answered HTTP ${status}. A redirect to another origin or method is not followed`;
  return status ? `answered HTTP ${status}` : 'gave no MCP answer';
}
