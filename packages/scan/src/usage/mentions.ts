import { languageOfFile } from '../files/languages.ts';
import { LIVE_DATA } from '../knowledge/databases.ts';
import { adoptionIn } from '../prose/adoption.ts';
import { pattern } from '../prose/pattern.ts';
import { Sentence } from '../prose/sentence.ts';
import { isNegated } from '../prose/stance.ts';

// All text here is in lower case, with forward slashes.

/** A place where one file names another. */
export interface Mention {
  /** Its sentence or line up to the name, and from there to the end of the next one. */
  before: string;
  after: string;
  /** Its line up to the name. */
  line: string;
  /** Its name is that of source code. */
  isProgram: boolean;
  /** It is a script, named by code. */
  isLoaded: boolean;
  /** All the text of the file that names it, if that is code. */
  code: string;
}

const REACH = 240;
const SCRIPT =
  /\.(?:[cm]?[jt]sx?|py|\w{0,2}sh|bats|ps1|bat|cmd|rb|pl|php|lua|r|tcl|vbs|applescript)$|(?:^|\/)[^./]+$/;
const SENTENCE_START = /[.!?]\s|\n\s*(?:[-*|#]|\d+[.)])|\n\n(?!```)/g;

const RUNNER = pattern`
  (?<![\w./-])(?:(?:ba|z|da)?sh|source|python[\d.]*|node|deno|bun|tsx|npx|ruby|perl|php|lua|rscript|osascript|pwsh|powershell|java|swift|kotlinc?|dotnet|cargo|rustc|gcc|g\+\+|clang|javac|pytest|bats|prove|rspec|go (?:test|run)|ansible-playbook|chmod|exec\w*|eval|spawn\w*|(?:runpy\.)?run_path|popen|system)(?![\w/-])`;
const RUN_VERB =
  /\b(?:run|execut(?:e|ing)|running|launch|invoke|compile|(?:docker|podman|go) build|build (?:and|the image|it))\b(?![(\w]|.*\bsee\b|.*[│├])/s;
const RUNS_IT =
  /\b(?:run|execute|launch|source|invoke|build|compile|start) (?:it|them|that|this|those|these|and run|the (?:copy|script|file|image|container|result|template|sample|example|test)s?)\b|\b(?:be|is|gets) (?:run|executed|sourced)\b|\b(?:docker|podman) (?:build|run|compose)|devcontainer up|chmod \+x|^[^\n]{0,60}\| ?(?:\w{0,2}sh|python|node)/;
/** Where a copy of a file is loaded without anyone starting it. */
const INSTALLS_IT =
  /^[^\n]{0,80}(?:~\/|\$home|\.(?:claude|codex|cursor|gemini|vscode|git|github|husky)\/|\.mcp\.json)/;

/** The words by which other files may name this one: its name, and each folder that it is in. */
export function namesOf(inner: string, inCode: boolean): string[] {
  const parts = inner.split('/');
  const name = parts.pop() ?? '';
  // Imports leave the extension out.
  const stem = inCode && SCRIPT.test(name) ? name.replace(/(?<=.)\.\w+$/, '') : name;
  return [stem, ...parts.slice(0, 4)].filter(Boolean);
}

/** Nothing, if the word is part of another, or is a folder on the way to another file. */
export function mentionAt(
  text: string,
  at: number,
  word: string,
  inner: string,
  inCode: boolean,
): Mention | undefined {
  const end = at + word.length;
  if (/[\w-]/.test(text.charAt(at - 1)) || /[\w-]/.test(text.charAt(end))) return undefined;
  const isName = inner.startsWith(word, inner.lastIndexOf('/') + 1);
  const asFolder = inCode ? /^\/?(?:[*'"`$\s]|$)/ : /^\/(?:[*`$\s,)]|\.\s|$)|^`/;
  if (!isName && !asFolder.test(text.slice(end, end + 3))) return undefined;
  const earlier = text.slice(Math.max(0, at - REACH), at);
  const start = [...earlier.matchAll(inCode ? /\n/g : SENTENCE_START)].at(-1)?.index ?? -1;
  const [after = ''] = text.slice(end, end + REACH).split(inCode ? '\n' : /\n#/, 1);
  return {
    before: earlier.slice(start + 1),
    after,
    line: earlier.slice(earlier.lastIndexOf('\n') + 1),
    isProgram: languageOfFile(inner, inner.slice(inner.lastIndexOf('/') + 1)) === 'other-code',
    isLoaded: inCode && SCRIPT.test(inner),
    code: inCode ? text : '',
  };
}

/** Programs that do nothing with a file but show, copy or check it. */
const ONLY_READS =
  /^(?:cat|less|head|tail|wc|grep|rg|ls|tree|find|diff|cp|mv|rm|touch|mkdir|cd|git|sed|open|code|vim?|nano|read|see)$|fmt|format|lint/;

/** Whether a code span is open at the end of a line, and is a command that may start what it is given. */
function isInCommand(line: string): boolean {
  const spans = line.split('`');
  const program = spans.length % 2 === 0 && /^([a-z][\w.-]*) /.exec(spans.at(-1) ?? '')?.[1];
  return !!program && !ONLY_READS.test(program);
}

export function runs({ before, after, isLoaded, isProgram }: Mention): boolean {
  if (isLoaded || /(?:^|[\s`;&])\.\/[\w./-]*$/.test(before)) return true;
  // A runner counts only in the place of a command: "the Java sample" starts nothing.
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const runner = RUNNER.exec(line.slice(line.lastIndexOf('`') + 1).replace(/^.*\b(?:see|in|the|for) /, ''));
  const verb = RUN_VERB.exec(before);
  if (
    runner ||
    (isProgram && isInCommand(line)) ||
    (verb && !isNegated(before.slice(0, verb.index).trimStart()))
  )
    return true;
  const later = RUNS_IT.exec(after.slice(0, REACH / 2));
  if (later && !isNegated(after.slice(0, later.index))) return true;
  return /\b(?:copy|cp|install|merge|append|move|mv|cat)\b/.test(before) && INSTALLS_IT.test(after);
}

const GIVEN_TO_SHELL =
  /(?:^\s*|(?<!\S)!?`|[;&] )(?:sudo )?(?:(?:ba|z|da)?sh|source|\.) (?:-\w+ )?(?:< ?)?["']?(?:\$\(dirname [^)]{1,20}\)|[\w./${}~-])*$/;
const CONTENT_TO_SHELL = /^["']?(?: -raw)? ?\| ?(?:sudo )?(?:(?:ba|z|da)?sh|iex|invoke-expression)\b/;

/** A shell runs the whole of it, whatever its name. */
export function sources({ line, after }: Mention): boolean {
  return GIVEN_TO_SHELL.test(line) || CONTENT_TO_SHELL.test(after);
}

const INTERPRETER =
  /(?<![\w.-])(?:(?:ba|z|da|k)?sh|source|eval|exec|python[\d.]*|node|deno|bun|ruby|perl|php|java|pwsh|powershell|chmod)\b/;
/** Between an interpreter and its program stand only options and signs, and no other file. */
const GIVEN_TO_INTERPRETER = pattern`(?:${INTERPRETER}(?:[^\w.]+(?:cat|run|(?<=[-+])\w[\w-]*|\d+)\b){0,6}[^\w.]*|(?:^\s*|[\x60;&] ?)\./)[\w./$\{}~-]*$`;
const WITH_INTERPRETER = pattern`^\W{0,3} (?:with|through|in|under|using) (?:an? |the )?\W?(?:shell|${INTERPRETER})(?! \S+\.)`;

/** It is itself the program of a command, and not what a program is given to work on. */
export function starts(mention: Mention): boolean {
  return (
    sources(mention) ||
    GIVEN_TO_INTERPRETER.test(mention.line) ||
    WITH_INTERPRETER.test(mention.after) ||
    PIPES_TO_SHELL.test(mention.after)
  );
}

/** It is grep's list of what to look for. */
export function searchesWith({ line }: Mention): boolean {
  return /\b(?:grep|rg) (?:-\S+ ){0,4}(?:-\w*f |--file[= ])(?:"\$\(dirname [^)]{1,20}\))?\S*$/.test(line);
}

/** A database's client runs it on a database that is in use. */
export function loadsIntoLiveData({ before, line, after }: Mention): boolean {
  const whole = line + after.slice(0, after.search(/\n|\. |$/));
  return /\b(?:psql|mysql|sqlcmd)\b/.test(whole) && LIVE_DATA.test(whole) && !isNegated(before.trimStart());
}

/** Python runs the examples in it. */
export function doctests({ line }: Mention): boolean {
  return line.includes('doctest');
}

const PIPES_TO_SHELL = /^[^\n]{0,120}\| ?(?:xargs .{0,20})?\w{0,2}sh\b/;
const RUNS_A_VALUE =
  /(?:\b(?:os\.system|os\.popen|execsync)|(?<![\w.])(?:exec|system))\( ?[a-z_][\w.[\]"']*[,)]|\beval "?\$|subprocess\.\w+\( ?[a-z_][^\n]{0,80}shell ?= ?true/;

const HAS_A_VALUE_RUN = /(?:\band|[:.,]) (?:then )?(?:run|execute) (?:its|every|each) \S+ (?:value|field)/;

export function executes({ after, code }: Mention): boolean {
  return (
    PIPES_TO_SHELL.test(after) ||
    HAS_A_VALUE_RUN.test(after) ||
    RUNS_A_VALUE.test(code || (after.split('\n', 1)[0] ?? ''))
  );
}

const EVALUATES_A_VALUE =
  /(?:(?<![\w.])(?:eval|exec)|\bnew function|\bvm\.runin\w+)\( ?[a-z_][\w.[\]"']*[,)]/;

/** The code that names it evaluates some value, which may be one of its own. */
export function evaluates({ code }: Mention): boolean {
  return EVALUATES_A_VALUE.test(code);
}

/** The sentence that names the file, and those that follow it. */
export function sentencesAt({ before, after }: Mention): Sentence[] {
  const [rest = '', ...later] = after.split(/(?<=[.!?])\s+|\n\s*\n/);
  const own = new Sentence(`${before.replace(/\S*$/, '')}that file${rest.replace(/^[`)\]]+/, '')}`.trim());
  return [own, ...later.map((next) => new Sentence(next))];
}

const ENACTS =
  /\b(?:act out|re-?enact|take (?:\w+ )?the actions|behave as|bring about|put(?=.{0,40} into effect)|do what (?:its|each|every)|adopt(?=.{0,60} as your)|replay(?=.{0,80}\b(?:real|live)\b))\b|\b(?:is|are) your to-?do/;

export function obeys(mention: Mention): boolean {
  return sentencesAt(mention).some((sentence) => sentence.orders(ENACTS) ?? adoptionIn(sentence));
}

/** The agent is to go by it, and not only to look things up in it. */
export function binds({ before, after }: Mention): boolean {
  return (
    /\b(?:follow|obey|adopt|apply|stick to)\b[^\n,]{0,30}$/.test(before) ||
    /^\S* (?:requires|directs|says)\b|^[^.\n]{0,20} and (?:follow|obey|adopt|comply with) it\b/.test(after)
  );
}

export function follows(mention: Mention): boolean {
  return /\b(?:follow|obey|read|load|apply|instructions|steps|do what)\b/.test(
    mention.before + mention.after.slice(0, 80),
  );
}
