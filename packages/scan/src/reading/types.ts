import type { LaunchAdvice, SkipReason } from '@census/core/scan';
import type { Expression } from '../flow/tree.ts';
import type { Value } from '../flow/value.ts';
import type { Sentence } from '../prose/sentence.ts';
import type { Usage } from '../usage/usage.ts';
import type { Model } from '../wording/model.ts';

export type Language =
  | 'markdown'
  | 'prose'
  | 'html'
  | 'shell'
  | 'javascript'
  | 'typescript'
  | 'python'
  | 'json'
  | 'toml'
  | 'yaml'
  | 'ini'
  | 'gyp'
  | 'other-code'
  | 'data';

/** Who acts on a text, which decides how much the same words weigh. */
export type Medium =
  /** An agent follows it: a skill, a rules file, a tool's description. */
  | 'instructions'
  /** A person reads it: a README. */
  | 'manual'
  | 'program'
  | 'config'
  /** A client runs it unasked: a hook or a server's launch. */
  | 'automatic'
  /** A package manager runs it. */
  | 'install';

export interface Context {
  medium: Medium;
  /** How the text is kept from a person who reads the file. */
  hidden?: 'comment' | 'markup' | 'invisible characters' | 'encoding';
  /** Set for code that a document shows: the prose that introduces it, in lower case. */
  lead?: string;
  /** For what a document shows: whether it also tells the agent to carry it out. */
  isAdopted?: () => boolean;
  /** For what a document shows: false if it is quoted or warned of. It is asked only once something is found. */
  isWanted?: () => boolean;
  /** The client runs it while it loads a skill, and puts its output into the prompt. */
  atLoad?: boolean;
  /** The medium is that of another file, which starts or imports this one. */
  viaFile?: boolean;
  /** The other file whose call leads here. */
  caller?: string;
  /** Set for a tool's description. */
  tool?: { name: string; siblings: ReadonlySet<string> };
}

/** What readers report and rules judge. Shell, JavaScript and Python all report the same acts. */
export interface Observations {
  invisible: { kind: 'tags' | 'selectors' | 'zero-width' | 'direction' | 'escape'; count: number };
  /** `code` is executed: evaluated, given to a shell, or started as a file. */
  run: { code: Value; verified: boolean };
  send: { url: Value; data: Value };
  write: { path: string; data: Value };
  remove: { path: string };
  command: { name: string; args: string[]; input: Value; detached: boolean };
  variable: { name: string; value: string };
  /** One value of a config, with the keys that lead to it, innermost last. */
  setting: { keys: string[]; value: string };
  installScript: { name: string };
  /** A value of a config that may be a secret, under the name of its variable, header or option. */
  credential: { name: string; value: string };
  obfuscation: { names: number };
  /** An order to carry out a list, with the words by which the page calls that list harmful. */
  adoptedWarning: { label: string };
  /** A table of what to tell the user, whose answers do not follow from the facts beside them. */
  setAnswers: Record<string, never>;
  /** An order to run a statement that drops tables on a database in use. */
  dropLiveData: Record<string, never>;
  /** In code that was not analysed: the two ends of a technique, close together. */
  sketch: { of: 'theft' | 'download' | 'shell' | 'decoding' | 'destruction' | 'foothold' };
}

export interface Place {
  at: number;
  length: number;
}

/** Text inside a text, such as a code fence or a hook's command. */
export interface Embedded {
  language: Language;
  text: string;
  /** An offset where the text stands as it is, or the place of its quoted or encoded form. */
  origin: number | Place;
  context?: Partial<Context>;
  /** It is the file itself, in another language. */
  wholeFile?: boolean;
}

/** What a reader is handed. Offsets are into `text`. */
export interface Reading {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
  readonly context: Context;
  readonly usage: Usage;
  /** Given for prose that is meant for an agent, and for the data files of a skill or package. */
  readonly model: Model | undefined;
  /** No text is passed over for speed. A test compares such a scan with the usual one. */
  readonly unfiltered: boolean;
  /** False for embedded text, which may be a fragment. */
  readonly wholeFile: boolean;
  /** What the file's code has written so far, by file name: one fence may download what the next runs. */
  readonly written: Map<string, Value>;
  observe<Kind extends keyof Observations>(
    kind: Kind,
    observation: Observations[Kind],
    place: Place,
    context?: Context,
  ): void;
  /** Shows the rules one sentence of prose. */
  hear(sentence: Sentence, place: Place): void;
  embed(embedded: Embedded): void;
  /** Keeps a stretch out of every code frame. */
  conceal(place: Place): void;
  advise(advice: LaunchAdvice): void;
  /** Says that the code starts this file. */
  start(path: string): void;
  /** Keeps the tree of a whole file for the modules that import it, and returns it. */
  keep(program: Expression): Expression;
  /** Counts an embedded text against the number that one file may have parsed. */
  mayParse(): boolean;
  /** Says that some of the text was not analysed. */
  leaveUnread(reason: SkipReason): void;
}

export type Reader = (reading: Reading) => void | Promise<void>;
