/** A stretch of the decoded text. Lines and columns start at 1; offsets count UTF-16 units, after any BOM. */
export interface Span {
  line: number;
  column: number;
  offset: number;
  length: number;
}

/** Where an entry is written. The span itself is that of the alias. */
export interface EntryLocation extends Span {
  url?: Span;
  command?: Span;
  /** One span for each of `args`. */
  args: Span[];
}

/** One server in a config. The values of its variables and headers are never on it. */
export interface ServerEntry {
  alias: string;
  url?: string;
  command?: string;
  args: string[];
  type?: string;
  disabled: boolean;
  /** The client supplies this server itself; the config launches nothing. */
  builtin?: boolean;
  /** The project folder that the entry belongs to, where one file holds the servers of several. */
  project?: string;
  envNames: string[];
  headerNames: string[];
  /** Its `PATH` names a folder of the project, which can then supply the runner. */
  projectInPath?: boolean;
  /** The folder that it starts in, and a file of further variables, as written. */
  cwd?: string;
  envFile?: string;
  location?: EntryLocation;
}

/** Something in a config that was not read as a server, or not as its author may think. */
export interface Warning {
  code: string;
  message: string;
  line: number;
  column: number;
}

/** Whether a value of `PATH` has a part that is relative, or starts at the project's folder. */
export function searchesProject(path: string): boolean {
  // A drive's colon is no separator, and nor is the one in `${env:PATH}`.
  const parts = path
    .replace(/\$?\{env:/g, '${')
    .replace(/\b[a-z]:(?=[\\/])/gi, '')
    .split(/[:;]/);
  return parts.some((part) => /^(?:[^/\\~$%]|\$\{?(?:PWD|workspace|CLAUDE_P))/.test(part.trim()));
}
