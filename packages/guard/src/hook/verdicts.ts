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
}

/** The audit of one project for one client. */
export interface Verdicts {
  servers: ServerVerdict[];
  /** What could not be read, in our own words. */
  faults: string[];
  /** What else the user should know, in our own words. */
  remarks: string[];
  /** A digest of all that was audited. */
  inputs: string;
  validUntil: number;
  /** Each file that the result depends on, with its stamp. */
  stamps: [path: string, stamp: string][];
}
