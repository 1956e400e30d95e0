import type { Launch, Note, PackageLaunch, Selection, ServerEntry } from '@census/core';
import type { Policy } from '@census/policy';
import type { InstalledCopy } from '@census/sources/machine';

/** What only the machine that holds a config can see of one entry. */
export interface LocalKnowledge {
  notes: Note[];
  /** The copy of its package, or of its bridge, that is installed in the project. */
  installedVersion?: string;
  /** The user's npm configuration sends its package to a private registry. */
  privatePackage?: boolean;
  /** The registry that its launch names is the public one or the user's own mirror. */
  ownRegistry?: boolean;
  /** The runner's settings on this machine. Without a Node or Python among them, each supported one is judged. */
  selection?: Selection;
  /** The copies of its package that the runner may reuse, or that the guard would start. */
  copies?: InstalledCopy[];
  /** Other packages that run under its name, such as the target of an npm alias. */
  impostors?: { launch: PackageLaunch; copy: InstalledCopy }[];
  /** Folders whose programs must not be run. */
  projects?: string[];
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
  /** Each entry lists the packages that were judged. */
  listPackages?: boolean | undefined;
  /** Resolve no new tree, so that what is already known is answered at once. */
  skipTrees?: boolean | undefined;
  /** Called for the launch, and again for each further package that it installs. */
  local?: (entry: ServerEntry, launch: Launch) => LocalKnowledge;
}

export interface StampRequest {
  name: string;
  policy: Policy;
  refresh?: boolean;
  /** Each launch lists the packages that were judged. */
  listPackages?: boolean | undefined;
}
