export type Level = 'error' | 'warning' | 'note';

/** Lines and columns start at 1 and count UTF-16 units. The end column is the first one after the text. */
export interface Place {
  /** Absolute, or relative to the project's root. */
  path: string;
  line?: number | null | undefined;
  column?: number | null | undefined;
  endLine?: number | null | undefined;
  endColumn?: number | null | undefined;
}

/** Any text here may be a publisher's: each format escapes it. */
export interface LocatedFinding extends Place {
  rule: string;
  level: Level;
  message: string;
  advice?: string | undefined;
  /** The server or package that it is about. */
  subject?: string | undefined;
  /** Tells findings of one rule, path and subject apart from run to run. Never a position or a secret. */
  identity?: string | undefined;
  /** Why it was accepted, if it was. */
  waived?: string | undefined;
}

/** What could not be checked (`error`), or concerns the whole run (`warning`). */
export interface Problem extends Partial<Place> {
  level: 'error' | 'warning';
  message: string;
}

/** Something that was examined, with or without findings. */
export interface Examined {
  name: string;
  /** Such as `PASS`. */
  outcome: string;
  detail?: string | undefined;
  path?: string | undefined;
}

export interface RuleText {
  description: string;
  help?: string | undefined;
  /** Its errors rank above all others, as malware does. */
  critical?: boolean | undefined;
}

/** The result of an audit, a scan or a check, in the one shape that SARIF, Markdown and annotations take. */
export interface FindingsReport {
  /** What was done. A tool of your own may give any word. */
  command: 'audit' | 'scan' | 'check' | (string & {});
  /** The result in one line. */
  headline: string;
  examined: Examined[];
  findings: LocatedFinding[];
  problems: Problem[];
  /** By rule id. Rules without a finding are left out of the output. */
  rules: Record<string, RuleText>;
  /** What the result does not claim. */
  footnote?: string | undefined;
}

export interface FormatOptions {
  /** The tool that made the report. Default: Census. */
  toolName?: string | undefined;
  /** The project's absolute path. Paths within it are written relative to it. */
  root?: string | undefined;
}

const LEVELS: Level[] = ['error', 'warning', 'note'];

export function worstFirst(findings: LocatedFinding[]): LocatedFinding[] {
  return findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** Subject, message and advice as one text. */
export function sentenceOf({ subject, message, advice }: LocatedFinding): string {
  return `${subject === undefined ? '' : `${subject}: `}${message}${advice ? ` ${advice}` : ''}`;
}
