import { unescaped } from '../python/strings.ts';
import type { Place, Reading } from '../reading/types.ts';

const TOKEN = /#.*|("""|'''|["'])((?:[^\\]|\\[\s\S]?)*?)(?:\1|$(?![\s\S]))|[[\]{}:,]/g;
const COMMAND_START = /[<>^]!@?[\w-]{0,40}\(/g;
const VARIABLE = /[<>^]@?\((\w{1,80})\)/g;
/** Asking a dependency where its headers are. */
const LOOKS_UP = /^(?:pkg-config [\w .+-]+|node -[pe] ["']require\(["'][\w@/-]+["']\)[\w.]*["'])$/;
/** Conditions are evaluated as Python, and these names lead out of the little that gyp allows. */
const ESCAPES = /__(?:import|class|subclasses|builtins|globals)__/;

interface Token extends Place {
  /** A string's content. Without it, the token is the sign at its place. */
  text?: string;
}

/** A gyp file is a Python literal: it has comments, and neighbouring strings are one. */
function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, 2: body, index: at } of source.matchAll(TOKEN)) {
    const last = tokens.at(-1);
    if (written.startsWith('#')) continue;
    if (body === undefined) tokens.push({ at, length: 1 });
    else if (last?.text === undefined) tokens.push({ at, length: written.length, text: unescaped(body) });
    else {
      last.text += unescaped(body);
      last.length = at + written.length - last.at;
    }
  }
  return tokens;
}

/** The commands in the `<!(…)` of a string. One inside another becomes a substitution of the shell. */
function commandsIn(text: string): string[] {
  const commands: string[] = [];
  let end = 0;
  for (const { 0: opening, index } of text.matchAll(COMMAND_START)) {
    if (index < end) continue;
    end = index + opening.length;
    for (let depth = 1; end < text.length; end++) {
      if (text[end] === '(') depth++;
      else if (text[end] === ')' && --depth === 0) break;
    }
    const command = text.slice(index + opening.length, end).trim();
    // A command may also be a list of words.
    const line =
      command.startsWith('["') || command.startsWith("['")
        ? command.slice(1, -1).replace(/(?<=["']),/g, ' ')
        : command;
    commands.push(line.replace(COMMAND_START, '$$('));
  }
  return commands;
}

const quoted = (word: string) => (/^[|&;>]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

/** Reads binding.gyp, whose commands and actions run when a package is installed, without any script. */
export function readGyp(reading: Reading): void {
  const tokens = tokensOf(reading.text);
  const signAt = (index: number) => reading.text[tokens[index]?.at ?? -1];
  const variables = new Map<string, string>();
  for (const [index, { text }] of tokens.entries()) {
    const value = signAt(index + 1) === ':' ? tokens[index + 2]?.text : undefined;
    if (text && value && value.length < 400) variables.set(text.replace(/%$/, ''), value);
  }
  let allowance = reading.text.length + 10_000;
  const expanded = (text: string) =>
    text.replace(VARIABLE, (_, name: string) => {
      const value = variables.get(name) ?? `\${${name}}`;
      allowance -= value.length;
      return allowance < 0 ? '' : value;
    });
  // The other gyp files only count when this one includes them.
  let isNoted = !/(?:^|[\\/])binding\.gyp$/.test(reading.path);
  const run = (line: string, { at, length }: Place) => {
    if (LOOKS_UP.test(line)) return;
    if (!isNoted) reading.observe('installScript', { name: 'native build' }, { at, length });
    isNoted = true;
    reading.embed({ language: 'shell', text: line, origin: { at, length } });
  };
  for (const [index, token] of tokens.entries()) {
    if (token.text === undefined) continue;
    if (ESCAPES.test(token.text)) reading.leaveUnread('unsupported_language');
    for (const command of commandsIn(token.text)) run(expanded(command), token);
    if (token.text !== 'action' || signAt(index + 1) !== ':' || signAt(index + 2) !== '[') continue;
    const words: string[] = [];
    let next = index + 3;
    for (; /["',]/.test(signAt(next) ?? ''); next++) {
      const word = tokens[next]?.text;
      if (word !== undefined) words.push(quoted(expanded(word)));
    }
    run(words.join(' '), { at: token.at, length: (tokens[next]?.at ?? token.at) + 1 - token.at });
  }
  if (allowance < 0) reading.leaveUnread('limit_reached');
}
