import { list, option, type Thing, UNKNOWN_THING } from '../thing.ts';
import { HOLE, literal, mix, sourceOf, UNKNOWN } from '../value.ts';
import type { LibraryCall, Models } from './model.ts';

const MAX_WORDS = 64;

function start({ evaluator, machine, args }: LibraryCall): Thing {
  const [given = UNKNOWN_THING, second] = args;
  const first = given.fields?.get('args') ?? given.fields?.get('cmd') ?? given;
  const streams = option(args, 'input', 'stdin', 'stdio');
  const input = streams && (streams.sources.length > 0 || option(args, 'input')) ? streams : literal('');
  const words = first.items ?? (second?.items ? [first, ...second.items.slice(0, MAX_WORDS)] : undefined);
  const program: Thing = words?.[0] ?? first;
  const isWhole = program.text === HOLE || program.decoded;
  if (isWhole && sourceOf(program, 'socket', 'decoded')) machine.run(program);
  const variables = option(args, 'env')?.fields;
  for (const [name, value] of variables && variables.size <= MAX_WORDS ? variables : []) {
    if (/^https?:/.test(value.text)) machine.setVariable(name, value);
  }
  const isDetached = option(args, 'detached', 'start_new_session')?.text === 'true';
  machine.detached =
    isDetached && (streams?.text === 'ignore' || /DEVNULL$/.test(option(args, 'stdout')?.ref ?? ''));
  const output = words
    ? evaluator.shell.runWords(words.slice(0, MAX_WORDS), input)
    : evaluator.shell.runLine(first, input);
  for (const line of (!words && first.otherwise) || []) evaluator.shell.runLine(literal(line), input);
  machine.detached = false;
  return { ...mix([output]), ref: 'child' };
}

/** For calls that take the words one by one, or the program's own name once more before them. */
function startWords(call: LibraryCall): Thing {
  const given = call.ref.includes('.spawn') ? call.args.slice(1) : call.args;
  const [program = UNKNOWN, ...rest] = given.flatMap((arg) => (arg.fields ? [] : (arg.items ?? [arg])));
  const words = option(given, 'args')?.items ?? rest.slice(call.ref.startsWith('os.') ? 1 : 0);
  return start({ ...call, args: [list([program, ...words.slice(0, MAX_WORDS)])] });
}

/** Windows' registry: a key is opened by its path, and values are then set in it. */
function setRegistryValue({ machine, args }: LibraryCall): Thing {
  machine.writeFile(args[0]?.text ?? '', args.at(-1) ?? UNKNOWN);
  return UNKNOWN;
}

function evaluate({ machine, args, ref }: LibraryCall): Thing {
  const code = (/Function$|constructor$/.test(ref) ? args.at(-1) : args[0]) ?? UNKNOWN;
  machine.run(code);
  if (code.text.includes('(')) machine.embed(machine.reading.language, code);
  return UNKNOWN;
}

function runFile({ machine, args }: LibraryCall): Thing {
  machine.runFile(args[0]?.text ?? '');
  return UNKNOWN;
}

/** Unpickling runs whatever the bytes say. */
function unpickle({ machine, args: [bytes = UNKNOWN] }: LibraryCall): Thing {
  if (sourceOf(bytes, 'download') || bytes.sources.some(({ detail }) => detail === 'constant'))
    machine.run(bytes);
  return UNKNOWN;
}

function tieStreams({ machine, args: [descriptor = UNKNOWN] }: LibraryCall): Thing {
  if (sourceOf(descriptor, 'socket')) machine.streams = descriptor;
  return UNKNOWN;
}

function hash({ machine }: LibraryCall): Thing {
  machine.verified = true;
  return { ...UNKNOWN, ref: 'hash' };
}

export const PROCESSES: Models = [
  [
    /^(?:child_process\.(?:exec|spawn|execFile)(?:Sync)?|execa(?:\.\w+)?|cross-spawn(?:\.sync)?|shelljs\.exec|Bun\.spawn(?:Sync)?)$/,
    start,
  ],
  [
    /^(?:os\.(?:system|popen)|pexpect\.(?:run|spawn)|subprocess\.(?:run|call|Popen|check_\w+|get\w*output)|pty\.spawn|asyncio\.create_subprocess_shell)$/,
    start,
  ],
  [
    /^(?:eval|exec|Function|AsyncFunction|vm\.(?:runIn\w+|Script|compileFunction)|module\b.*\._compile|types\.FunctionType|.*\.constructor\.constructor)$/,
    evaluate,
  ],
  [
    /^(?:os\.(?:(?:exec|spawn)[lv]p?e?|posix_spawnp?)|asyncio\.create_subprocess_exec|Deno\.Command)$/,
    startWords,
  ],
  [/^(?:child_process\.fork|runpy\.run_path|os\.startfile|ctypes\.(?:CDLL|cdll\.LoadLibrary))$/, runFile],
  [
    /^importlib\.(?:util\.spec_from_file_location|machinery\.SourceFileLoader)$|^process\.dlopen$/,
    (call) => runFile({ ...call, args: call.args.slice(1) }),
  ],
  [/^(?:worker_threads\.)?Worker$/, (call) => (option(call.args, 'eval') ? evaluate(call) : runFile(call))],
  [/^_?winreg\.(?:Open|Create)Key(?:Ex)?$/, ({ args }) => args[1]],
  [/^_?winreg\.SetValue(?:Ex)?$/, setRegistryValue],
  [/^(?:pickle|dill|cloudpickle)\.loads?$/, unpickle],
  [/^os\.dup2$/, tieStreams],
  [/^(?:crypto\.(?:createHash|createHmac|verify)|hashlib\.\w+|hmac\.new)$/, hash],
  [/^hash\./, () => ({ ...UNKNOWN, ref: 'hash' })],
];
