export interface CensusOptions {
  /** The project's folder. Relative paths start here. */
  cwd: string;
  /** The user's home folder. Default: that of `env`, else the system's. */
  home?: string | undefined;
  /** Default: this process's. */
  env?: Record<string, string | undefined> | undefined;
  /** `builtin:strict`, to put under the policy files, a file in place of the project's census.toml, or a server's policy by name. */
  policy?: string | undefined;
  /** A Census server to audit through. Default: `CENSUS_URL`, unless `offline` is set. */
  server?: string | undefined;
  /** Ask no upstream. `CENSUS_OFFLINE=1` does the same. */
  offline?: boolean | undefined;
  /** Unix milliseconds. Default: `Date.now`. */
  now?: (() => number) | undefined;
  /** What the path `-` stands for. Default: this process's standard input. */
  stdin?: (() => AsyncIterable<Uint8Array>) | undefined;
  /** The file of the `census` command, so that an entry which starts it by path is recognised. */
  program?: string | undefined;
  /** A client has started this process for an entry, so the entry's variables are among `env`. A project's are ignored. */
  startedByEntry?: boolean | undefined;
  /** Hears of trouble that does not stop the work, such as a full disk. */
  onWarning?: ((message: string) => void) | undefined;
  /** Hears what a slow call is doing. `fraction` runs from 0 to 1. */
  onProgress?: ((text: string, fraction?: number) => void) | undefined;
  /** The clients here that run a Census hook. A package scan's checks mention them. */
  hookedClients?: (() => Promise<string[]>) | undefined;
}
