import { CensusError, isCensusError, printable } from '@census/core';
import type { DriftErrorCode } from '@census/core/drift';
import { isObject, type JsonObject, own, pointer } from '../json.ts';

/** `path` is a JSON Pointer to the fault. */
export function refusal(code: DriftErrorCode, path: string, problem: string): CensusError {
  const shown = path.length > 200 ? `${path.slice(0, 200)}…` : path;
  return new CensusError(code, `${printable(shown) || 'The input'} ${problem}.`, { details: { path } });
}

/** A refusal's pointer counts the tools, so its message also says which tool that is. */
export function namingTool<T>(tool: unknown, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const name = own(tool, 'name');
    if (isCensusError(error) && typeof name === 'string' && name)
      error.message += ` The tool is "${printable(name.slice(0, 80))}".`;
    throw error;
  }
}

export function need(condition: unknown, path: string, problem: string): asserts condition {
  if (!condition) throw refusal('INVALID_INPUT', path, problem);
}

export function needSupported(condition: unknown, path: string, problem: string): asserts condition {
  if (!condition) throw refusal('UNSUPPORTED_SCHEMA_FEATURE', path, problem);
}

export function needObject(value: unknown, path: string): asserts value is JsonObject {
  need(isObject(value), path, 'must be an object');
}

export function needClosedObject(
  value: unknown,
  path: string,
  fields: string[],
): asserts value is JsonObject {
  needObject(value, path);
  const extra = Object.keys(value).find((key) => value[key] !== undefined && !fields.includes(key));
  if (extra !== undefined)
    need(false, pointer(path, extra), `is not a known field; these are: ${fields.join(', ')}`);
}

export function needOneOf(value: unknown, path: string, allowed: readonly unknown[]): void {
  if (!allowed.includes(value))
    need(false, path, `must be ${allowed.map((one) => JSON.stringify(one)).join(' or ')}`);
}

export function needList(value: unknown, path: string, most: number): asserts value is unknown[] {
  need(Array.isArray(value), path, 'must be an array');
  need(value.length <= most, path, `has ${value.length} members; the limit is ${most}`);
}

/** A well-formed string of `least` to `most` UTF-8 bytes. */
export function needText(value: unknown, path: string, most: number, least = 0): asserts value is string {
  need(typeof value === 'string', path, 'must be a string');
  need(value.length >= least, path, 'must not be empty');
  need(fitsBytes(value, most), path, `is longer than ${most} bytes`);
  need(!/\p{Cs}/u.test(value), path, 'holds an unpaired surrogate');
}

export function fitsBytes(text: string, most: number): boolean {
  if (text.length * 3 <= most) return true;
  return text.length <= most && new TextEncoder().encode(text).length <= most;
}
