import type { Launch, Note, ServerEntry } from '@census/core';
import type { Policy } from '@census/policy';

/** What only the machine that holds a config can see of one entry. */
export interface LocalKnowledge {
  notes: Note[];
  /** The copy of its package, or of its bridge, that is installed in the project. */
  installedVersion?: string;
  /** The user's npm configuration sends its package to a private registry. */
  privatePackage?: boolean;
  /** The registry that its launch names is the public one or the user's own mirror. */
  ownRegistry?: boolean;
}

export interface ResolveRequest {
  entries: ServerEntry[];
}

export interface AuditRequest extends ResolveRequest {
  policy: Policy;
  strict?: boolean;
  /** Disabled entries and built-ins are listed, but change no exit code. */
  ignoreInactive?: boolean;
  /** Ask the sources again, even for fresh facts and after a recent failure. */
  refresh?: boolean;
  /** By alias. */
  previousToolsDigests?: Record<string, string>;
  local?: (entry: ServerEntry, launch: Launch) => LocalKnowledge;
}

export interface StampRequest {
  name: string;
  policy: Policy;
  refresh?: boolean;
}
