/*
 * A snapshot is gzipped JSON Lines:
 *
 *   {"format":"census-snapshot","version":2,"createdAt":<Unix ms>}
 *   ["row",{…}]             then "catalog", "fact", "event" and "state" records alike
 *   {"sha256":"<hex>"}      of every line above, each with its line feed
 */
export const FORMAT = 'census-snapshot';
/** Format 2 adds facts of the kind `tree`, which a reader of format 1 would call damaged. */
export const VERSION = 2;

/** The state key that holds when the last whole sync ended, as Unix milliseconds in decimal. */
export const SYNCED_AT = 'registry.completedAt';

export interface Counts {
  rows: number;
  facts: number;
  catalogs: number;
  events: number;
}

export const noCounts = (): Counts => ({ rows: 0, facts: 0, catalogs: 0, events: 0 });
