import { messageOf, type ServerEntry } from '@census/core';
import {
  approvedCatalog,
  type Catalog,
  createScrub,
  findGuarded,
  type Lock,
  lockLaunch,
  NOT_LAUNCHED,
  type Place,
  type Scrub,
} from '@census/lock';
import { stampOf } from '../hook/cache.ts';

export interface LockedCatalogOptions {
  /** What the guard was told to launch. */
  entry: ServerEntry;
  alias?: string | undefined;
  place: Place;
  env: Record<string, string | undefined>;
  headers: Record<string, string>;
  lockPath: string;
  /** Null if there is no lock. */
  readLock(): Lock | null;
  log(line: string): void;
}

/** A relay's approvals, which follow the lock as it changes. Throws if the lock cannot be read at first. */
export function lockedCatalogs(options: LockedCatalogOptions): {
  approved(): Catalog[];
  /** The lock approves this launch, but without its tools. */
  isUnlaunched(): boolean;
  /** Its names in the lock. */
  aliases(): string[];
  isLeftOut(name: unknown): boolean;
  revision(): string;
  scrub: Scrub;
} {
  const { entry, place, lockPath } = options;
  const launch = lockLaunch(entry, place);

  function load() {
    const lock = options.readLock();
    const records = lock ? findGuarded(lock, launch, options.alias) : [];
    // The client mixes the entry's variables with its own; the lock knows which are the entry's.
    const own = records.flatMap((record) => record.launch.env ?? []).map((name) => [name, options.env[name]]);
    const scrub = createScrub(entry, { ...Object.fromEntries(own), ...options.headers }, place);
    // An alias alone finds a record whatever is launched, which is no ground for trusting new tools.
    const isUnlaunched = findGuarded({ servers: records }, launch).some(
      ({ notListed }) => notListed === NOT_LAUNCHED,
    );
    const aliases = records.map(({ alias }) => alias);
    return {
      isUnlaunched,
      aliases,
      catalogs: scrub(records.flatMap((record) => approvedCatalog(record) ?? [])),
      leftOut: records.flatMap(({ withheld = [] }) => withheld),
      scrub,
    };
  }

  let stamp = stampOf(lockPath);
  let current = load();
  return {
    approved() {
      const now = stampOf(lockPath);
      if (now === stamp) return current.catalogs;
      stamp = now;
      try {
        current = load();
      } catch (error) {
        options.log(`${messageOf(error)} Going on with the lock as it was.`);
      }
      return current.catalogs;
    },
    isUnlaunched: () => current.isUnlaunched,
    aliases: () => current.aliases,
    isLeftOut: (name) => current.leftOut.some((one) => one === name),
    revision: () => stampOf(lockPath),
    scrub: (value) => current.scrub(value),
  };
}
