/** A package that a row lists. */
export interface RowPackage {
  /** `npm`, `pypi`, `oci`, `nuget`, or any other registry type. */
  kind: string;
  name: string;
  version?: string;
  /** Names of the variables that its listing asks users to set. */
  envNames?: string[];
}

/** A URL that a row lists. It may hold `{variables}`. */
export interface RowRemote {
  url: string;
  /** Names of the headers that its listing asks users to send. */
  headerNames?: string[];
}

/** Who a server is. What is known of it is in facts. Times are Unix milliseconds. */
export interface Row {
  name: string;
  origin: 'registry' | 'package' | 'starter';
  status: 'active' | 'deprecated' | 'deleted';
  statusMessage?: string;
  title?: string;
  description?: string;
  version?: string;
  websiteUrl?: string;
  repository?: { url: string; id?: string; subfolder?: string };
  remotes: RowRemote[];
  packages: RowPackage[];
  /** On a package's row: the registry name that the package claims. Believed only if that row lists it. */
  claimedName?: string;
  /** Where the row came from, without credentials. */
  address: string | null;
  /** When its source last changed it. */
  updatedAt?: number;
  seenAt: number;
}
