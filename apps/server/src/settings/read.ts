import { CensusError } from '@census/core';
import * as z from 'zod';

export type Env = Record<string, string | undefined>;

/** Reads variables by their schemas; an empty one is unset. Throws one error that names every faulty one. */
export function readSettings<Shape extends z.ZodRawShape>(
  env: Env,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const given = Object.fromEntries(Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined]));
  const result = z.object(shape).safeParse(given);
  if (result.success) return result.data;
  // Values may be secrets, so they are not quoted.
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new CensusError('invalid_setting', `${[...new Set(faults)].join('; ')}.`);
}

export function wholeNumber(fallback: number, least = 1, most = 1_000_000_000) {
  const fits = (text: string) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z
    .string()
    .refine(fits, `must be a whole number from ${least} to ${most}`)
    .transform(Number)
    .default(fallback);
}

export function onOff(fallback: boolean) {
  return z.stringbool({ error: 'must be on or off (or 1 or 0)' }).default(fallback);
}

/** An http or https address, without its trailing slash. */
export function webAddress() {
  const fits = (text: string) => /^https?:\/\/[^?#@\s]+$/i.test(text) && URL.canParse(text);
  return z
    .string()
    .refine(fits, 'must be an http:// or https:// address without a user or a query')
    .transform((text) => new URL(text).href.replace(/\/+$/, ''));
}

/** Items separated by commas. */
export function listOf<Item extends z.ZodType<unknown, string>>(item: Item) {
  return z
    .string()
    .default('')
    .transform((text) => text.split(',').flatMap((part) => part.trim() || []))
    .pipe(z.array(item));
}
