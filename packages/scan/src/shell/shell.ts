import type { Machine } from '../flow/machine.ts';
import { HOLE, join, literal, mix, sourceOf, UNKNOWN, type Value } from '../flow/value.ts';
import { bindParameters, parametersOf, splatted } from './parameters.ts';
import { parseShell } from './parse.ts';
import { powerShellValue } from './powershell.ts';
import { runProgram } from './programs.ts';
import type { Command, Part, Redirect, Script, Word } from './syntax.ts';
import { unwrap } from './wrappers.ts';

/** The input of a command that nothing is piped into. */
const NO_INPUT = literal('');

const MAX_NESTING = 12;
const MAX_ITEMS = 24;
const MAX_CALLS_OF_NOTE = 8;
const MAX_PLAIN_CALLS = 2;

/** PowerShell's `if (…)` and `[Type]::Method(…)` give a value, and do not start it. */
function isExpression({ words }: Command): boolean {
  const head = words[0]?.[0];
  if (typeof head !== 'string') return false;
  const condition = words[1]?.[0];
  if (/^(?:if|elseif|while)$/i.test(head))
    return typeof condition === 'object' && 'bare' in condition && condition.bare === true;
  return /^\[[\w.]+\]::/.test(head);
}

/** Follows shell commands without running them: what each word holds, and where each output goes. */
export class Shell {
  readonly machine: Machine;
  readonly variables = new Map<string, Value>();
  /** The function whose body is being read. */
  definedName: string | undefined;
  readonly #functions = new Map<
    string,
    { body: Script; parameters: string[]; suspect: number; plain: number }
  >();
  /** How many lines built at run time we are inside. Their offsets are not offsets in the file. */
  #nesting = 0;
  #holes = UNKNOWN;
  /** What `$(cat)` would read. */
  #input = NO_INPUT;
  #loopItems: string[] = [];
  #arrayItems: Value[] = [];

  constructor(machine: Machine) {
    this.machine = machine;
  }

  runScript(script: Script, input = NO_INPUT): Value {
    const outputs: Value[] = [];
    for (const pipeline of script) {
      let output = input;
      for (const command of pipeline) output = this.#runCommand(command, output, pipeline[0]?.at ?? 0);
      outputs.push(output);
    }
    return join(outputs, '\n');
  }

  /** Windows does not tell names apart by their case. */
  assign(name: string, value: Value, anyCase = false): void {
    this.variables.set(name, value);
    if (anyCase) this.variables.set(`%${name.toLowerCase()}`, value);
    this.machine.setVariable(name, value);
  }

  /** A loop's body is followed once, with all its items as the value of its variable. */
  loop(name: string, items: Value[]): void {
    const all = join(items, ' ');
    // The whole lines of an array stay apart, for a loop that evaluates them.
    const lines = this.#arrayItems;
    const isOverLines = lines.every(({ text }) => text.includes(' ')) && join(lines, ' ').text === all.text;
    this.variables.set(name, isOverLines ? { ...all, text: join(lines, '\n').text } : all);
    this.#loopItems = items.length <= MAX_ITEMS ? items.map(({ text }) => text.slice(0, 200)) : [];
  }

  /** What a word is in each round of the last loop. */
  inEachRound(text: string): string[] {
    const all = this.#loopItems.join(' ');
    return all !== '' && text.includes(all)
      ? this.#loopItems.map((item) => text.replace(all, () => item))
      : [text];
  }

  /** Follows a line that is given to `sh -c`, `eval` or a program's `exec`. */
  runLine(line: Value, input = NO_INPUT): Value {
    if (line.text.trim() === HOLE || sourceOf(line, 'decoded')?.detail === 'text') this.machine.run(line);
    if (this.#nesting >= MAX_NESTING) this.machine.reading.leaveUnread('limit_reached');
    if (line.text === HOLE || this.#nesting >= MAX_NESTING || !this.machine.affords(line.text.length))
      return UNKNOWN;
    const holes = this.#holes;
    this.#holes = line;
    this.#nesting++;
    const output = this.runScript(parseShell(line.text), input);
    this.#nesting--;
    this.#holes = holes;
    return output;
  }

  /** Follows the command that another one starts. */
  runWithin(words: Value[], input: Value): Value {
    if (this.#nesting >= MAX_NESTING) this.machine.reading.leaveUnread('limit_reached');
    if (this.#nesting >= MAX_NESTING) return UNKNOWN;
    this.#nesting++;
    const output = this.runWords(words, input);
    this.#nesting--;
    return output;
  }

  /** Follows a program that is started with these words. */
  runWords(words: Value[], input = NO_INPUT): Value {
    const [program, ...args] = unwrap(words, this);
    if (!program || !this.machine.affords(words.reduce((sum, word) => sum + word.text.length, 0)))
      return NO_INPUT;
    const called = this.#functions.get(program.text);
    if (!called) return runProgram(this, program, args, input);
    // Calls with nothing to follow are many, and tell little that the function's own text did not.
    const isSuspect = [input, ...args].some(
      ({ text, sources }) => sources.length > 0 || /:\/\/|~\/\./.test(text.slice(0, 200)),
    );
    const count = isSuspect ? called.suspect++ : called.plain++;
    if (count >= (isSuspect ? MAX_CALLS_OF_NOTE : MAX_PLAIN_CALLS)) return mix([input, ...args]);
    for (const [index, arg] of args.slice(0, 9).entries()) this.variables.set(String(index + 1), arg);
    this.variables.set('@', join(args, ' '));
    for (const [name, value] of bindParameters(called.parameters, args)) this.assign(name, value, true);
    const { place } = this.machine;
    const output = this.runScript(called.body, input);
    this.machine.place = place;
    return output;
  }

  #runCommand(command: Command, piped: Value, pipelineStart: number): Value {
    if (!this.machine.affords(2)) return UNKNOWN;
    this.#input = piped;
    const words: Value[] = [];
    command.words.forEach((word, index) => {
      const value = this.expand(word);
      const fields = this.#fields(value, word, index);
      if (fields) words.push(...fields);
      else words.push(value);
    });
    const place =
      this.#nesting === 0 ? { at: pipelineStart, length: command.end - pipelineStart } : this.machine.place;
    this.machine.place = place;
    const redirects = command.redirects.map((redirect) => ({
      ...redirect,
      value: this.expand(redirect.target),
    }));
    this.machine.place = place;
    const input = redirects.reduce((current, redirect) => this.#inputFrom(redirect, words) ?? current, piped);
    const [first, second] = command.words;
    let output: Value;
    if (command.group) {
      if (first)
        this.#functions.set(first.join(''), {
          body: command.group,
          parameters: parametersOf(command),
          suspect: 0,
          plain: 0,
        });
      const outer = this.definedName;
      this.definedName = first?.join('') ?? outer;
      output = this.#runApart(command.group, input);
      this.definedName = outer;
    } else if (
      (second?.[0] === '=' || second?.[0] === 'in') &&
      typeof first?.[0] === 'object' &&
      'variable' in first[0]
    ) {
      output = this.#assignPowerShell(
        first[0].variable,
        words.slice(2 - command.words.length || words.length),
      );
    } else if (typeof first?.[0] === 'object' && 'variable' in first[0] && String(first[1]).startsWith('=')) {
      // `$a=b` without spaces.
      const value = this.#valueAfterSign(words[0] ?? UNKNOWN);
      output = this.#assignPowerShell(first[0].variable, [value, ...words.slice(1)]);
    } else if (isExpression(command)) output = mix([input, ...words]);
    else output = words.length === 0 ? input : this.runWords(words, input);
    for (const { operator, value } of redirects) {
      if (!/^[1&]?>[>|]?$|^>&$/.test(operator)) continue;
      const descriptor = operator === '>&' ? this.variables.get(`&${value.text}`) : undefined;
      const socket = sourceOf(descriptor ?? this.machine.readFile(value.text), 'socket');
      if (socket) this.machine.request(literal(socket.detail), output);
      else if (operator !== '>&') this.machine.writeFile(value.text, output);
    }
    return output;
  }

  /** A subshell's `cd` ends with it. */
  #runApart(script: Script, input: Value): Value {
    const { folder } = this.machine;
    const output = this.runScript(script, input);
    this.machine.folder = folder;
    return output;
  }

  #assignPowerShell(name: string, words: Value[]): Value {
    const value = words.length === 1 ? (words[0] ?? UNKNOWN) : this.runWords(words);
    this.assign(name, value, true);
    return NO_INPUT;
  }

  #inputFrom({ operator, value }: Redirect & { value: Value }, words: Value[]): Value | undefined {
    if (operator === 'unclosed') this.machine.embed('shell', value);
    if (operator.includes('<<')) return value;
    if (/^\d{1,3}$/.test(value.text)) return this.variables.get(`&${value.text}`);
    const content = mix([this.machine.readFile(value.text), value]);
    if (!sourceOf(content, 'socket')) return /^0?<$/.test(operator) ? content : undefined;
    if (words[0]?.text === 'exec') this.variables.set(`&${Number.parseInt(operator, 10)}`, content);
    return content;
  }

  #valueAfterSign({ text, sources }: Value): Value {
    return { text: text.slice(text.indexOf('=') + 1), sources };
  }

  /** An unquoted variable that starts a command may hold the program and its options: `$FETCH "$url"`. */
  #fields(value: Value, word: Word, index: number): Value[] | undefined {
    const only = word[0];
    const table =
      value.text.startsWith('@') && /^@\w+$/.test(value.text) && this.variables.get(value.text.slice(1));
    if (table) return splatted(table);
    const isVariable = index === 0 && word.length === 1 && typeof only === 'object' && 'variable' in only;
    if (!isVariable || !/^(?:curl|wget|base64|(?:ba)?sh|nc) .{1,400}$/.test(value.text)) return undefined;
    return value.text.split(/ +/).map((text) => ({ text, sources: value.sources }));
  }

  expand(word: Word): Value {
    const only = word[0];
    if (word.length === 1) return this.#valueOf(only as Part);
    const value = join(word.map((part) => this.#valueOf(part)));
    const array =
      word.length === 2 && typeof only === 'string' && /^(?:\w+\+?=|@)$/.test(only) ? word[1] : undefined;
    if (typeof array === 'object' && 'script' in array && array.bare)
      return { ...value, text: only + this.#itemsOf(array.script) };
    return powerShellValue(this, word, value);
  }

  /** A table's entries, one `Name=value` a line. */
  #tableOf(script: Script): Value {
    const entries = script.map((pipeline) =>
      join(pipeline.flatMap(({ words }) => words).map((word) => this.expand(word))),
    );
    return join(entries, '\n');
  }

  /** The items of `name=(a b)`, as one text. */
  #itemsOf(script: Script): string {
    const words = script.flatMap((pipeline) => pipeline[0]?.words ?? []).slice(0, MAX_ITEMS);
    const textOf = (part: Part) =>
      typeof part === 'object' && 'script' in part ? UNKNOWN : this.#valueOf(part);
    this.#arrayItems = words.map((word) => join(word.map(textOf)));
    return join(this.#arrayItems, ' ').text;
  }

  #valueOf(part: Part): Value {
    if (typeof part === 'string')
      return part.includes(HOLE) ? { text: part, sources: this.#holes.sources } : literal(part);
    if ('variable' in part) {
      if (part.variable === 'IFS') return literal(' ');
      const assigned =
        this.variables.get(part.variable) ?? this.variables.get(`%${part.variable.toLowerCase()}`);
      if (!assigned && part.written) return literal(part.written);
      const inherited = this.machine.variable(part.variable);
      return assigned?.text === HOLE ? mix([assigned, inherited]) : (assigned ?? inherited);
    }
    if ('table' in part) return this.#tableOf(part.script);
    if ('line' in part) return { text: part.written, sources: this.runLine(literal(part.line)).sources };
    const output = this.#runApart(part.script, this.#input);
    return part.asFile ? mix([output]) : output;
  }
}
