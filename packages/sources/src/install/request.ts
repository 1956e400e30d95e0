import { CensusError, type Ecosystem, type Selection } from '@census/core';

/** The packages that a launch names, the server's first. */
export interface InstallRequest {
  kind: Ecosystem;
  /** `wanted` is a version or a range; on PyPI, a specifier such as `==1.2`, or nothing. */
  roots: { name: string; wanted: string; extras?: string | undefined }[];
  selection: Selection;
  /** The oldest Python that the packages are for. */
  python?: string | undefined;
  /** Folders whose programs must not be run. */
  projects: string[];
}

/** This launch is of a kind that cannot be held to a list of packages. Trying again will not help. */
export const cannotFreeze = (why: string) => new CensusError('cannot_freeze', why);

/** The list holds what the launch's packages did not ask for, or a download is not what the list says. */
export const refused = (why: string) => new CensusError('lock_refused', why);

export const installFailed = (why: string) => new CensusError('install_failed', why);
