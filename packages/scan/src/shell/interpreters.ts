import { from, HOLE, join, literal, mix, sourceOf, UNKNOWN, type Value } from '../flow/value.ts';
import type { Language } from '../reading/types.ts';
import { readOneLiner } from './one-liners.ts';
import type { Shell } from './shell.ts';

interface Interpreter {
  name: RegExp;
  /** The option after which comes the program itself. */
  inline: RegExp;
  language?: Language;
}

const INTERPRETERS: Interpreter[] = [
  { name: /^(?:(?:ba|z|da|k|a|fi|c|tc)?sh|source|\.|su)$/, inline: /^-[a-z]{0,4}c$/, language: 'shell' },
  { name: /^cmd$/, inline: /^\/[ck]$/i, language: 'shell' },
  { name: /^(?:powershell|pwsh)$/, inline: /^-c(?:ommand)?$/i, language: 'shell' },
  { name: /^(?:python[\d.]*|py)$/, inline: /^-[A-Za-z]{0,2}c$/, language: 'python' },
  {
    name: /^(?:node|nodejs|deno|bun|tsx)$/,
    inline: /^(?:-[ep]|--eval|--print|eval)$/,
    language: 'javascript',
  },
  {
    name: /^(?:perl|ruby|php|lua|osascript|mshta|msiexec|[wc]script|rundll32|regsvr32)$/,
    inline: /^-[a-z]{0,3}[erE]$/,
  },
];

export function interpreterNamed(name: string): Interpreter | undefined {
  return INTERPRETERS.find((interpreter) => interpreter.name.test(name));
}

function runCode(shell: Shell, { language }: Interpreter, code: Value, input?: Value): Value {
  if (language === 'shell') return shell.runLine(code, input);
  if (code.text.trim() === HOLE || sourceOf(code, 'decoded')) shell.machine.run(code);
  if (language) shell.machine.embed(language, code);
  else readOneLiner(shell.machine, code.text);
  // `python -c 'exec(sys.stdin.read())'` runs its input as surely as `python` does.
  if (input && /\b(?:exec|eval) ?\(/.test(code.text)) shell.machine.run(input);
  return mix([input ?? UNKNOWN]);
}

/** Follows an interpreter to its program: an argument, a file, or its input. */
export function interpret(
  shell: Shell,
  name: string,
  interpreter: Interpreter,
  args: Value[],
  input: Value,
): Value {
  const { machine } = shell;
  const isWindows = /^(?:cmd|powershell|pwsh)$/.test(name);
  for (const [index, arg] of args.entries()) {
    const { text } = arg;
    if (isWindows && /^-e(?:c|n\w*)?$/i.test(text)) {
      // A program also encodes a command of its own, to pass it without quoting.
      const encoded = args[index + 1] ?? UNKNOWN;
      if (/^[^\ufffc]*\S \S/.test(encoded.text)) return shell.runLine(encoded);
      machine.run(encoded.text === HOLE ? encoded : from('decoded', 'text'));
      return UNKNOWN;
    }
    if (interpreter.inline.test(text) && args[index + 1]?.text !== '-') {
      return runCode(
        shell,
        interpreter,
        isWindows ? join(args.slice(index + 1), ' ') : (args[index + 1] ?? input),
        input,
      );
    }
    if (/^(?:-s?|--|\/dev\/stdin)$/.test(text)) break;
    if (text === '-m' || /^--(?:version|help)$/.test(text)) return mix([input]);
    const isOptionValue = isWindows && /^-(?:ex|ep|w)/i.test(args[index - 1]?.text ?? '');
    if (
      /^-|^run$/.test(text) ||
      (/^\/\w{1,2}$/.test(text) && (isWindows || !interpreter.language)) ||
      isOptionValue
    )
      continue;
    if (isWindows && !/\.(?:ps1|bat|cmd)$/i.test(text))
      return runCode(shell, interpreter, join(args.slice(index), ' '));
    if (text === HOLE) machine.run(arg);
    // No shell runs an address. This is a Gemfile's `source`.
    if (name === 'source' && /^https?:/.test(text)) return UNKNOWN;
    machine.runFile(text);
    return mix([input]);
  }
  const program = mix([input, machine.streams ?? UNKNOWN]);
  machine.run(program);
  if (input.text !== '') runCode(shell, interpreter, literal(input.text));
  return from('shell');
}
