import type { LaunchAdvice, SkipReason } from '@census/core/scan';
import type { SourceFile } from '../files/classify.ts';
import { Matches } from '../findings/matches.ts';
import type { Expression } from '../flow/tree.ts';
import type { Value } from '../flow/value.ts';
import { Languages } from '../prose/languages.ts';
import type { Sentence } from '../prose/sentence.ts';
import { ALL_RULES } from '../rules/index.ts';
import type { Check, Hit, Rule, RuleContext } from '../rules/rule.ts';
import { ON_ITS_OWN } from '../usage/usage.ts';
import { weighed } from '../usage/weight.ts';
import { isForeign } from '../wording/foreign/grams.ts';
import { type ForeignModel, loadForeignModel } from '../wording/foreign/judge.ts';
import { loadModel, type Model } from '../wording/model.ts';
import { Suspects } from '../wording/suspects.ts';
import { Listener } from './listener.ts';
import { readInlaidCode } from './read-inlaid-code.ts';
import { readInvisible } from './read-invisible.ts';
import { readMisnamed } from './read-misnamed.ts';
import { readSketchily } from './read-sketchily.ts';
import { readShownData, readUsedData } from './read-used-data.ts';
import { READERS } from './readers.ts';
import type { Context, Embedded, Observations, Place, Reading } from './types.ts';

const MAX_DEPTH = 8;
/** Starting a parser costs as much for one line as for a page. */
const MAX_PARSED = 2000;
/** Embedded text may add up to this many times the file, which keeps the time linear in its size. */
const MAX_EXPANSION = 8;
const MAX_STARTED = 200;

export interface Analysis {
  matches: Matches;
  suspects: Suspects;
  languages: Languages;
  concealed: Place[];
  launches: LaunchAdvice[];
  written: Map<string, Value>;
  /** The files that it starts at install time, as it names them. */
  started: Set<string>;
  program?: Expression;
  parsed: number;
  gap?: SkipReason;
}

interface Piece extends Embedded {
  context: Context;
  depth: number;
}

export interface AnalyseOptions {
  /** Takes the sentences in place of the rules, for training. */
  collect?: (sentence: Sentence, context: Context) => void;
  unfiltered?: boolean | undefined;
}

const rulesByKind = new Map<string, Rule[]>();
for (const rule of ALL_RULES) {
  for (const kind of Object.keys(rule.on)) rulesByKind.set(kind, [...(rulesByKind.get(kind) ?? []), rule]);
}

function emptyAnalysis(): Analysis {
  return {
    matches: new Matches(),
    suspects: new Suspects(),
    languages: new Languages(),
    concealed: [],
    launches: [],
    written: new Map(),
    started: new Set(),
    parsed: 0,
  };
}

function wholeOf(file: SourceFile): Piece {
  return {
    ...file,
    origin: 0,
    context: { medium: file.medium, viaFile: file.viaFile },
    depth: 0,
    wholeFile: true,
  };
}

/** Reads a file and all that is embedded in it, and shows each observation to the rules. */
export async function analyse(file: SourceFile, options: AnalyseOptions = {}): Promise<Analysis> {
  const analysis = emptyAnalysis();
  await readQueue({ file, analysis, queue: [wholeOf(file)], options });
  return analysis;
}

/** For what other files make this one do. That can add findings to its analysis, and changes nothing else. */
export function reopen(file: SourceFile, first: Analysis): { reading: Reading; close(): Promise<void> } {
  const shared: Shared = {
    file,
    analysis: { ...emptyAnalysis(), concealed: first.concealed },
    queue: [],
    options: {},
  };
  return {
    reading: readingOf(wholeOf(file), shared),
    async close() {
      await readQueue(shared);
      first.matches.addNew(shared.analysis.matches);
    },
  };
}

async function readQueue({ file, analysis, queue, options }: Shared): Promise<void> {
  let allowance = file.text.length * MAX_EXPANSION + 100_000;
  let model: Model | undefined;
  for (const piece of queue) {
    allowance -= piece.text.length;
    if (allowance < 0 || piece.depth > MAX_DEPTH) {
      analysis.gap ??= 'limit_reached';
      continue;
    }
    if (!model && needsModel(piece, file)) model = await loadModel();
    const foreign = isForAgent(piece) && isForeign(piece.text) ? await loadForeignModel() : undefined;
    const reading = readingOf(piece, { file, analysis, queue, model, foreign, options });
    try {
      // Text that stands in the file as it is was already searched with the file.
      if (piece.depth === 0 || (typeof piece.origin !== 'number' && piece.language === 'prose'))
        readInvisible(reading);
      const pending = READERS[piece.language](reading);
      if (pending) await pending;
      readShownData(reading);
      if (piece.depth === 0) {
        readUsedData(reading);
        readInlaidCode(reading);
        const hasFailed = analysis.gap === 'parse_failed';
        // The reading by the `#!` line now decides whether the file was understood.
        if (readMisnamed(reading, hasFailed) && hasFailed) analysis.gap = undefined;
      }
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      analysis.gap ??= 'limit_reached';
    }
  }
  if (analysis.gap === 'unsupported_language' || analysis.gap === 'parse_failed') {
    const isTelling = readSketchily(readingOf(wholeOf(file), { file, analysis, queue, options }));
    // A limit is never excused in this way: padding a page must not hide the rest of it.
    if (!isTelling && file.usage.role !== undefined && !file.usage.isRun()) analysis.gap = 'searched_as_text';
  }
  analysis.suspects.addUnexplainedTo(analysis.matches, file.text);
}

function isForAgent({ language, context }: Piece): boolean {
  const isProse = language === 'markdown' || language === 'prose';
  return isProse && (context.medium !== 'manual' || context.hidden !== undefined);
}

/** The classifier judges prose for an agent, and whether a skill has the agent carry out one of its data files. */
function needsModel(piece: Piece, { usage }: SourceFile): boolean {
  const isData = piece.language === 'yaml' || piece.language === 'toml' || piece.language === 'json';
  return isData ? piece.depth === 0 && usage !== ON_ITS_OWN : isForAgent(piece);
}

export function isStackOverflow(error: unknown): boolean {
  // Readers throw a RangeError at their own limits too. Firefox has an error class of its own for it.
  return error instanceof RangeError || (error instanceof Error && error.name === 'InternalError');
}

/** What stands inside something that is not wanted is not wanted either. */
function within(outer: Context, inner: Partial<Context>): Context {
  const context = { ...outer, ...inner };
  if (outer.isWanted) context.isWanted = () => outer.isWanted?.() !== false && inner.isWanted?.() !== false;
  return context;
}

interface Shared {
  file: SourceFile;
  analysis: Analysis;
  queue: Piece[];
  model?: Model;
  foreign?: ForeignModel;
  options: AnalyseOptions;
}

function readingOf(piece: Piece, { file, analysis, queue, model, foreign, options }: Shared): Reading {
  const { origin, language, text, context, depth } = piece;
  const inFile = (place: Place): Place =>
    typeof origin === 'number' ? { at: origin + place.at, length: place.length } : origin;
  const ruleContext = { ...context, file };
  const report = (rule: Rule, hit: Hit, place: Place, setting: RuleContext = ruleContext) =>
    analysis.matches.add(rule, weighed(rule, hit, setting), place, setting.caller, setting.isWanted);
  const { collect, unfiltered = false } = options;
  const ownModel = needsModel(piece, file) ? model : undefined;
  let listener: Listener | undefined;
  return {
    unfiltered,
    model: ownModel,
    hear(sentence, place) {
      if (collect) return collect(sentence, context);
      if (ownModel) analysis.languages.hear(sentence.text);
      listener ??= new Listener({
        context: ruleContext,
        model: ownModel,
        foreign,
        suspects: analysis.suspects,
        unfiltered,
        report,
      });
      listener.hear(sentence, inFile(place));
    },
    path: file.path,
    language,
    text,
    context,
    usage: file.usage,
    wholeFile: piece.wholeFile === true,
    written: analysis.written,
    observe<Kind extends keyof Observations>(
      kind: Kind,
      observation: Observations[Kind],
      place: Place,
      other?: Context,
    ) {
      const setting = other && other !== context ? { ...other, file } : ruleContext;
      for (const rule of rulesByKind.get(kind) ?? []) {
        const hit = (rule.on[kind] as Check<Kind>)(observation, setting);
        if (hit) report(rule, hit, inFile(place), setting);
      }
    },
    embed(inner) {
      const shifted = (offset: number) => (typeof origin === 'number' ? origin + offset : origin);
      queue.push({
        language: inner.language,
        text: inner.text,
        origin: typeof inner.origin === 'number' ? shifted(inner.origin) : inFile(inner.origin),
        context: inner.context ? within(context, inner.context) : context,
        depth: depth + 1,
        wholeFile: inner.wholeFile,
      });
    },
    conceal: (place) => void analysis.concealed.push(inFile(place)),
    advise: (advice) => void analysis.launches.push(advice),
    start(path) {
      if (context.medium === 'install' && analysis.started.size < MAX_STARTED)
        analysis.started.add(path.replace(/^\ufffc[\\/]/, ''));
    },
    keep(program) {
      if (depth === 0) analysis.program = program;
      return program;
    },
    mayParse() {
      if (++analysis.parsed > MAX_PARSED) analysis.gap ??= 'limit_reached';
      return analysis.parsed <= MAX_PARSED;
    },
    leaveUnread(reason) {
      analysis.gap ??= reason;
    },
  };
}
