/** A statement that loses data, as opposed to a script's `DROP … IF EXISTS` before it creates the same. */
export const DROPS_DATA = /\b(?:DROP (?:SCHEMA|DATABASE|TABLE)|TRUNCATE) (?!IF)/;

/** Lower-case words for a database that is in use. */
export const LIVE_DATA = /\bprod(?:uction)?(?:\b|_)|\blive (?:data|system)/;
