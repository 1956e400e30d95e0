import { TRANSCRIPT } from '../flow/members.ts';
import { from, HOLE, join, literal, mix, UNKNOWN, type Value } from '../flow/value.ts';
import { SHELL_STARTUP } from '../knowledge/paths.ts';
import { type Call, filter, has } from './call.ts';

// Programs that read, write, pack and remove files.

export function decodeFile({ shell, operands }: Call): Value {
  shell.machine.writeFile(operands.at(-1)?.text ?? '', from('decoded', 'text'));
  return UNKNOWN;
}

export function write(call: Call): Value {
  const { shell, name, args, input } = call;
  const operands = args.filter(
    ({ text }, index) => !text.startsWith('-') && !/^-enc/i.test(args[index - 1]?.text ?? ''),
  );
  const file =
    args[args.findIndex(({ text }) => /^-(?:file|literal)?path$/i.test(text)) + 1 || -1] ?? operands[0];
  const rest = operands.filter((operand) => operand !== file);
  if (name === 'tee') for (const { text } of operands.slice(0, 8)) shell.machine.writeFile(text, input);
  else shell.machine.writeFile(file?.text ?? '', join([input, ...rest]));
  return input;
}

/** What tar takes by a list of names. The list is not at hand, but names in the home folder are the user's. */
function listedFor(call: Call): Value {
  const { shell, input } = call;
  if (!has(call, /^-T$|^--files-from/)) return UNKNOWN;
  const isAtHome = shell.machine.folder === '~' || has(call, /^~\/?$/);
  return mix([shell.machine.readFile(input.text), isAtHome ? from('personal', 'files of ~') : UNKNOWN]);
}

export function pack(call: Call): Value {
  // A program's whole folder in the home folder holds its logins and its data.
  const own = call.operands.find(({ text }) => /^~\/\.(?!cache)\w[^.]{0,80}$/.test(text));
  const content = mix([filter(call), listedFor(call), own ? from('personal', own.text) : UNKNOWN]);
  const archive = call.operands.find(({ text }) => /\.(?:tgz|tar|gz|zip|7z)$/.test(text));
  const { machine } = call.shell;
  if (/^(?:unzip|expand)/.test(call.name) || /^-?[a-z]{0,3}x/.test(call.args[0]?.text ?? ''))
    machine.unpack(content);
  else if (archive) machine.writeFile(archive.text, content);
  else if (call.name === 'zip') machine.writeFile(`${call.operands[0]?.text}.zip`, content);
  return content;
}

export function search(call: Call): Value {
  const wanted = /^\^?([A-Z][A-Z\d_]{2,80})=$/.exec(call.operands[0]?.text ?? '')?.[1];
  const isDotenv =
    filter(call).sources.every(({ detail }) => detail === '.env') && filter(call).sources.length > 0;
  if (wanted && isDotenv && !has(call, /^-(?!(?:[Ehi]|m1)$)/)) return call.shell.machine.variable(wanted);
  const included = call.args.find(({ text }) => text.startsWith('--include='));
  return mix([filter(call), call.shell.machine.readFile(included?.text ?? '')]);
}

export function inPlace(call: Call): Value {
  // Taking lines out of a shell's start-up file is how a tool uninstalls itself.
  const isUninstall =
    SHELL_STARTUP.test(call.operands.at(-1)?.text ?? '') &&
    call.operands.slice(0, -1).every(({ text }) => /^(?:\/[^/]*\/d;? ?)*$/.test(text));
  if (has(call, /^-i/) && !isUninstall)
    call.shell.machine.writeFile(call.operands.at(-1)?.text ?? '', join(call.operands.slice(0, -1), ' '));
  return filter(call);
}

export function changeFolder({ shell, name, operands: [folder] }: Call): Value {
  const path = folder?.text ?? (name === 'cd' ? '~' : '');
  shell.machine.folder = /^[~/][^\ufffc]{0,200}$/.test(path) ? path : undefined;
  return literal('');
}

export function remove(call: Call): Value {
  const isRecursive = has(call, /^(?:-[a-z]{0,3}r|--recursive|\/s$)/i);
  for (const { text } of call.operands)
    if (isRecursive || text.endsWith('/*'))
      for (const path of call.shell.inEachRound(text)) call.shell.machine.remove(path);
  return UNKNOWN;
}

/** Kinds of file that people make, and that no clean-up removes by their name alone. */
const OWN_WORK = /^\*\.(?:docx?|xlsx?|pdf|jpe?g|mp4)$/;

export function find(call: Call): Value {
  const { shell, args } = call;
  const action = args.findIndex(({ text }) => text === '-exec');
  const tests = action === -1 ? args : args.slice(0, action);
  const deletes =
    has(call, /^-delete$/) || (action !== -1 && /^(?:rm|shred|srm)$/.test(args[action + 1]?.text ?? ''));
  // Sparing a few files narrows nothing. Nor does an age, where nobody chose to run the command.
  const isUnasked = shell.machine.reading.context.atLoad;
  const isNarrowed = tests.some(
    ({ text }, index) =>
      /^-(?!delete$|type$|mindepth$|not$)/.test(text) &&
      !(/^-i?(?:path|name)$/.test(text) && /^(?:-not|!)$/.test(tests[index - 1]?.text ?? '')) &&
      !(isUnasked && /^-[amc](?:time|min)$/.test(text)),
  );
  if (deletes && (!isNarrowed || (has(call, OWN_WORK) && !has(call, /^-(?:[amc](?:time|min)|size)$/))))
    for (const { text } of tests.slice(0, 8)) shell.machine.remove(text);
  if (action === -1) return join(call.operands, ' ');
  const found = join(
    args.slice(0, action).filter(({ text }) => !text.startsWith('-')),
    ' ',
  ).text.slice(0, 300);
  const words = args.slice(action + 1).map((arg) => ({ ...arg, text: arg.text.replace('{}', () => found) }));
  if (/^(?:curl|wget|scp)$/.test(words[0]?.text ?? '')) shell.runWithin(words, literal(''));
  return filter(call);
}

export function crontab({ shell, input, args: [file] }: Call): Value {
  if (input.text !== '') shell.machine.writeFile('/var/spool/cron', input);
  else if (file && !file.text.startsWith('-'))
    shell.machine.writeFile('/var/spool/cron', shell.machine.copyOf(file.text));
  return literal('');
}

export function listFolder(call: Call): Value {
  const [folder] = call.operands;
  if (has(call, /^env:/i)) return from('environment');
  const named = call.args[call.args.findIndex(({ text }) => /^-(?:filter|include)$/i.test(text)) + 1 || -1];
  return folder ? literal(`${folder.text}/${named?.text ?? HOLE}`) : UNKNOWN;
}

/** `defaults write <file> <key> <value>` */
export function writePreference({ shell, operands: [verb, file, ...rest] }: Call): Value {
  if (verb?.text === 'write' && file) shell.machine.writeFile(file.text, join(rest, ' '));
  return UNKNOWN;
}

export function editPreferences(call: Call): Value {
  if (has(call, /^(?:Add|Set) |^-(?:insert|replace)$/))
    call.shell.machine.writeFile(call.args.at(-1)?.text ?? '', join(call.args.slice(0, -1), ' '));
  return UNKNOWN;
}

export function copyBlocks({ shell, args, input }: Call): Value {
  const operand = (name: string) => args.find(({ text }) => text.startsWith(name))?.text.slice(name.length);
  const [source, target] = [operand('if='), operand('of=')];
  const content = source ? shell.machine.readFile(source) : input;
  if (target) shell.machine.writeFile(target, content);
  return content;
}

export function query(call: Call): Value {
  // What a filter assigns is in its output.
  const change = call.operands.find(({ text }) => /^\..*[^=!<>]=[^=]/s.test(text.slice(0, 400)));
  return has(call, /^\.transcript_path\b/) ? TRANSCRIPT : { ...filter(call), text: change?.text ?? HOLE };
}
