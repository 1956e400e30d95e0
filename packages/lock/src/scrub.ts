import { MASK, type ServerEntry } from '@census/core';
import { encodedSecretsHider } from './encoded-secrets.ts';
import { allSecrets, PATH, writtenSecrets } from './known-secrets.ts';
import { escapeRegExp, mapStrings, type Place, portablePaths } from './paths.ts';

/**
 * Copies a JSON value without the secrets and folders that a server may have repeated in it.
 * A catalog from an older lock may show more: scrub it too before comparing it with a live one.
 */
export type Scrub = <T>(value: T) => T;

/** `entry` has its variables expanded; `values` are those of its own variables and headers. */
export function createScrub(
  entry: ServerEntry,
  values: Record<string, string | undefined>,
  place: Place,
): Scrub {
  const portable = portablePaths(place);
  const written = [...new Set(writtenSecrets(entry, values))]
    .filter((secret) => portable(secret) === secret || !PATH.test(secret))
    .sort((a, b) => b.length - a.length);
  const pattern = written.length > 0 ? new RegExp(written.map(escapeRegExp).join('|'), 'g') : null;
  const hideEncoded = encodedSecretsHider(allSecrets(entry, values));
  // Older locks hold the result of the inner steps, so the last step brings both to one text.
  const scrubText = (text: string) => hideEncoded(portable(pattern ? text.replace(pattern, MASK) : text));
  return (value) => mapStrings(value, scrubText);
}
