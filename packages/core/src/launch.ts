import type { Note } from './reasons.ts';
import type { Row } from './row.ts';

export type LaunchKind = 'remote' | 'npm' | 'pypi' | 'oci' | 'nuget' | 'git' | 'local' | 'other' | 'none';
export type Pin = 'exact' | 'latest' | 'tag' | 'range' | 'none';

/** Something that makes a launch run other code than the plain public package. */
export interface LaunchModifier {
  kind: 'registry' | 'package_alias' | 'extra_package' | 'compound_command' | 'variable' | 'option';
  /** The registry's address, or the name of the package, variable or option. Never a secret. */
  detail: string;
}

/** The settings that decide which versions a runner installs, each as the runner takes it. */
export interface Selection {
  /** The version of Node that runs npm. `any` for a runner that ignores `engines`. */
  node?: string;
  npm?: string;
  /** The dist-tag that a bare name gets. */
  tag?: string;
  /** A date. */
  before?: string;
  /** In days. */
  minReleaseAge?: string;
  /** Globs of the names that `before` and `minReleaseAge` spare, with commas between them. */
  releaseAgeExclude?: string;
  /** A version of Python. `default` is the one that uv finds on this machine. */
  python?: string;
  excludeNewer?: string;
  /** Pairs of `name=date`, with commas between them. */
  excludeNewerPackage?: string;
  resolution?: string;
  prerelease?: string;
  /** A Python package's extras, with commas between them. */
  extras?: string;
}

/** What a config entry starts or connects to. */
export interface Launch {
  kind: LaunchKind;
  /** The package, image, repository or URL, as written. A URL may hold a secret: mask it before showing it. */
  target: string | null;
  /** The version, tag, range or digest, as written. */
  version: string | null;
  pin: Pin;
  /** `npx`, `uvx`, `docker` and so on. */
  runner: string | null;
  modifiers: LaunchModifier[];
  /** The package that relays stdio to `target`, as `mcp-remote` does. */
  bridge?: Launch;
  /** The server that this package fetches and starts. */
  otherServer?: string;
  /** Other npm and PyPI packages that it installs or runs. Where there is a bridge, the bridge has them. */
  extras?: Launch[];
  /** The options of the launch that decide which versions are installed. */
  selection?: Selection;
}

export type Method =
  | 'remote_url'
  | 'remote_host'
  | 'npm_package'
  | 'pypi_package'
  | 'oci_image'
  | 'nuget_package'
  | 'server_name';

/** Which Census row an entry is. */
export interface Resolution {
  launch: Launch;
  row: Row | null;
  method: Method | null;
  /** Names of the rows that fit equally well. */
  candidates: string[];
  /** The row's own URL that the entry stands for. Only this, never the entry's text, may be probed. */
  rowUrl: string | null;
  /** What resolving found out, such as why there is no row. */
  notes: Note[];
  /** The resolution of `launch.bridge`. */
  bridge?: Resolution;
}
