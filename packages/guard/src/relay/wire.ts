import { findJsonFault } from '@census/core';
import { isObject, type Payload } from '../hook/protocol.ts';

export type Message = Payload;

export const META = 'io.modelcontextprotocol/';

/** An object's member if that is an object too, else an empty one. */
export function part(message: Payload, key: string): Payload {
  const value = message[key];
  return isObject(value) ? value : {};
}

/** The `_meta` by which a request of protocol 2026-07-28 stands alone. Null for an older one. */
export function envelopeOf(request: Message): Payload | null {
  const meta = part(part(request, 'params'), '_meta');
  if (!(`${META}protocolVersion` in meta)) return null;
  const keys = ['protocolVersion', 'clientCapabilities', 'clientInfo'].map((key) => META + key);
  return Object.fromEntries(keys.map((key) => [key, meta[key]]));
}

/** Of a tool or a prompt. */
export const nameOf = (item: unknown) => (isObject(item) ? item.name : undefined);

export function toLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export function parseLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Could any parser find a catalog, instructions or a call in this line? */
export function mayMatter(text: string): boolean {
  return /tools|prompts|instructions|\\u00[4-7]/i.test(text);
}

/** Might a client read this line otherwise than we did? Parsers differ on repeated keys, readers on a bare CR. */
export function isAmbiguous(text: string): boolean {
  return mayMatter(text) && (text.trimEnd().includes('\r') || findJsonFault(text) !== undefined);
}
