import type { LaunchKind } from '@census/core';
import type { Tool } from '@census/core/drift';

export const LOCK_FILE = 'census.lock';
export const LOCK_VERSION = 1;

/** What an entry launches, without secrets or machine paths. */
export interface LockedLaunch {
  kind: LaunchKind;
  target: string | null;
  /** The version, tag or range that the config asks for. */
  requested?: string;
  /** What else decides which code runs: a bridge, another registry, an extra package. */
  with?: string[];
  url?: string;
  /** The command and its arguments. */
  command?: string[];
  cwd?: string;
  /** Names only. */
  env?: string[];
  headers?: string[];
  /** Of the same fields before paths were replaced, so that an unchanged config matches on every machine. */
  digest: string;
}

/** What a server puts before a model. */
export interface Catalog {
  instructions: string | null;
  tools: Tool[];
}

/** All that can be known of a server without starting it. */
export interface Identity {
  alias: string;
  /** The config's path from the lock's folder, with forward slashes. */
  config: string;
  launch: LockedLaunch;
  version: string | null;
  integrity: string | null;
  /** Its package would come from a registry that the project chose. Never in a lock. */
  redirected?: boolean;
}

export interface LockedServer extends Identity {
  /** Null if the server could not be listed. */
  catalog: Catalog | null;
  /** The code of the reason why not. */
  notListed?: string;
}

export interface Lock {
  servers: LockedServer[];
}
