import type { LaunchKind, PinnedPackage } from '@census/core';
import type { Tool } from '@census/core/drift';

export const LOCK_FILE = 'census.lock';
export const LOCK_VERSION = 2;
/** The `notListed` of a server that was approved without being started. */
export const NOT_LAUNCHED = 'not_launched';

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

/** A prompt as its server lists it. */
export interface Prompt {
  name: string;
  [field: string]: unknown;
}

/** What a server puts before a model. */
export interface Catalog {
  instructions: string | null;
  tools: Tool[];
  /** Absent from a record that was made before prompts were locked. They are then not compared. */
  prompts?: Prompt[] | undefined;
}

/** Paths with forward slashes, each with the digest of its contents. */
export type FileDigests = Record<string, string>;

/** All that can be known of a server without starting it. */
export interface Identity {
  alias: string;
  /** The config's path from the lock's folder, with forward slashes. */
  config: string;
  launch: LockedLaunch;
  version: string | null;
  integrity: string | null;
  /** A local server's script and what that imports, by their paths from the lock's folder. */
  files?: FileDigests | undefined;
  /** A digest of all the files of a PyPI release. */
  releaseDigest?: string | undefined;
  /** Its package would come from a registry that the project chose. Never in a lock. */
  redirected?: boolean;
}

export interface LockedServer extends Identity {
  /** Null if the server could not be listed. */
  catalog: Catalog | null;
  /** The code of the reason why not. */
  notListed?: string;
  /** Every package of the launch. The guard starts it from an install of exactly these. */
  packages?: PinnedPackage[] | undefined;
  /** The oldest Python that they were resolved for. */
  python?: string | undefined;
  /** Why an npm or PyPI launch has no `packages`, and so is left to its runner. */
  notFrozen?: string | undefined;
  /** The names of tools that were listed, and not approved. */
  withheld?: string[] | undefined;
}

export const SKILL_KINDS = ['skill', 'command', 'agent', 'plugin', 'hooks', 'instructions'] as const;

/** A scan's finding that was there when its skill was approved. */
export interface AcceptedFinding {
  rule: string;
  /** One of the skill's `files`. */
  file: string;
  fingerprint: string;
}

/** A skill, or another thing that an agent loads from files. */
export interface LockedSkill {
  kind: (typeof SKILL_KINDS)[number];
  name: string;
  /** Its folder or file, from the lock's folder or from `~/`. */
  path: string;
  /** By their paths from that folder, or from the folder of that file. */
  files: FileDigests;
  accepted: AcceptedFinding[];
}

export const COVERAGES = ['skills', 'user-skills', 'instructions'] as const;

/** What a lock holds beside servers: the project's skills, the user's, and everyday instruction files. */
export type Coverage = (typeof COVERAGES)[number];

export interface Lock {
  /** The format that it was read from. Absent from a lock that was never written. */
  format?: 1 | 2;
  servers: LockedServer[];
  /** Absent until skills are asked for. */
  covers?: Coverage[] | undefined;
  skills?: LockedSkill[] | undefined;
}
