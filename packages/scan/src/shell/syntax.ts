export type Part =
  | string
  /** `written` is what stands there if no such variable was set: `%d%` may be part of a date's format. */
  | { variable: string; written?: string }
  /** A substitution in a here-document. Its text stays as it is written. */
  | { line: string; written: string }
  /** `bare` parentheses may also hold an array. A `table` is PowerShell's `@{ Name = value }`. */
  | { script: Script; asFile: boolean; bare?: boolean; table?: boolean };
export type Word = Part[];

export interface Redirect {
  operator: string;
  /** The file, or the body of a here-document. */
  target: Word;
}

export interface Command {
  at: number;
  end: number;
  words: Word[];
  redirects: Redirect[];
  /** The commands in `( )` or `{ }`. After a word, they are the body of the function of that name. */
  group?: Script;
  /** The names of a PowerShell function's parameters. */
  parameters?: string[];
}

export type Pipeline = Command[];
export type Script = Pipeline[];
