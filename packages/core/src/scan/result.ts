import type { LaunchKind, Pin } from '../launch.ts';

export type Verdict = 'CLEAN' | 'CAUTION' | 'REVIEW' | 'DO-NOT-INSTALL' | 'NAME-NOT-PUBLISHED';

/** `notify` leads to CAUTION, `justify` to REVIEW and `block` to DO-NOT-INSTALL. */
export type Tier = 'notify' | 'justify' | 'block';

/** One entry of the rule catalogue. */
export interface RuleInfo {
  id: string;
  /** The highest tier that the rule gives. Where the evidence is weaker, a finding has a lower one. */
  tier: Tier;
  category: string;
  title: string;
  why: string;
  remedy: string;
}

/** The line of a finding, clipped, with secrets masked and invisible characters spelled out. */
export interface CodeFrame {
  text: string;
  /** The stretch of `text` to underline; `start` counts from 0. */
  start: number;
  length: number;
}

export interface Finding {
  ruleId: string;
  tier: Tier;
  category: string;
  /** What was seen here. It may name a host or a file, so it is content, like `frame`. */
  message: string;
  path: string;
  /** Both start at 1. */
  line: number;
  column: number;
  frame: CodeFrame;
  /** Covers the rule, the path and the masked text of the finding, but not its line number. */
  fingerprint: string;
}

export type SkipReason =
  | 'media'
  | 'font'
  | 'source_map'
  | 'type_declarations'
  | 'metadata'
  | 'binary'
  | 'archive'
  | 'too_large'
  | 'unsupported_language'
  | 'parse_failed'
  | 'limit_reached'
  | 'unreadable'
  /** A document, or code that nothing runs, in a form that is not analysed. */
  | 'searched_as_text'
  /** Prose in a language that the rules do not know. */
  | 'prose_not_judged'
  /** What a package depends on. Its path is empty. */
  | 'dependencies';

/** A file that was not analysed, or only in part. */
export interface SkippedFile {
  path: string;
  reason: SkipReason;
  message: string;
  /** The scan is complete without it: it holds none of the code that the scanned thing itself runs. */
  harmless: boolean;
}

export interface Coverage {
  read: { path: string; language: string; bytes: number }[];
  skipped: SkippedFile[];
}

/** Whether one launch of a config always runs the same code. Holds nothing of the config's text. */
export interface PinningAdvice {
  /** The launch's place among those of its file, from 0. */
  index: number;
  ecosystem: LaunchKind;
  runner: string | null;
  pin: Pin;
  status: 'pinned' | 'unpinned' | 'not-applicable';
  codes: string[];
}

export interface LaunchAdvice extends PinningAdvice {
  path: string;
  alias: string;
  line: number;
  /** What to do, or null when there is nothing to pin. */
  advice: string | null;
}

export interface ScanResult {
  verdict: Verdict;
  /** False when something that could run or instruct was not analysed. The verdict is then REVIEW or worse. */
  complete: boolean;
  findings: Finding[];
  coverage: Coverage;
  launches: LaunchAdvice[];
  rulesetDigest: string;
}
