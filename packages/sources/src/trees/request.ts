import type { PackageRef, Selection } from '@census/core';

/** What to resolve. */
export interface TreeRequest extends PackageRef {
  /** On npm a version. On PyPI a specifier such as `==1.2`, or nothing. */
  wanted: string;
  selection: Selection;
  /** The oldest Python that a fitting release runs on. uv fetches a newer one than the machine's if it must. */
  oldestPython?: string | undefined;
  /** Nobody is asked about such a package. */
  isPrivate(ref: PackageRef): boolean;
  /** Folders whose programs must not be run. */
  projects?: string[] | undefined;
}

/** Ten times the largest tree of a real server that we know. */
export const MAX_PACKAGES = 5000;
