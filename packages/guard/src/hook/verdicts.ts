import type { Decision, ReasonCode } from '@census/core';
import type { Standing } from '@census/lock';

/** What a hook needs to know of one configured server. It holds no secret and no text of the server's. */
export interface ServerVerdict {
  alias: string;
  file: string;
  /** From a config that the hook's client does not read. */
  foreign: boolean;
  plugin: boolean;
  disabled: boolean;
  /** Its URL and its command line, each cut at every secret and variable. */
  addresses: string[][];
  /** A digest of what it launches. */
  launch: string;
  decision: Decision;
  /** The reasons that led to the decision. */
  codes: ReasonCode[];
  allowedByPolicy: boolean;
  /** How it compares with census.lock; null where no lock covers it. */
  standing: Standing | null;
  /** The name of its plugin. */
  pluginName?: string | undefined;
  /** Its kind of config, in Claude Code's words: `local`, `project`, `user` or `plugin`. */
  source?: string | undefined;
  /** The tools that census.lock holds for it. With `binding`, a call to any other is denied. */
  locked?: { tools: string[]; binding: boolean } | undefined;
  /** Its script differs from census.lock. */
  filesChanged?: boolean | undefined;
  /** Its entry is gone, but it was BLOCK earlier in this session and may still run. */
  removed?: boolean | undefined;
}

/** A skill, or another thing that an agent loads, that differs from census.lock. */
export interface FileChange {
  kind: string;
  name: string;
  status: 'added' | 'changed' | 'removed';
  /** It has a block-tier finding that was not accepted. */
  blocked: boolean;
}

/** The audit of one project for one client. */
export interface Verdicts {
  servers: ServerVerdict[];
  /** What could not be read, in our own words. */
  faults: string[];
  /** What else the user should know, in our own words. */
  remarks: string[];
  /** Only at an agent's start, and for the use of a skill. */
  skills?: FileChange[];
  /** A digest of all that was audited. */
  inputs: string;
  validUntil: number;
  /** Each file that the result depends on, with its stamp. */
  stamps: [path: string, stamp: string][];
}
