import type { Machine } from '../flow/machine.ts';
import { HOLE, literal, mix, sourceOf, UNKNOWN, type Value } from '../flow/value.ts';
import { hostOf } from '../knowledge/hosts.ts';

const UPLOADS_FILE = /^(?:-[a-zA-Z]{0,5}T|--upload-file|--(?:post|body)-file|-infile)$/;
const TAKES_VALUE =
  /^(?:-[A-Za-z]{0,5}[HdFuXAebx]|--(?:header|data[\w-]*|form|user|json|proxy|referer|post-data)|-(?:body|headers|method))$/;
const KEEPS_LOCAL = /^(?:--(?:cert|key|cacert|netrc-file|config)|-[EKi])$/;
/** Options of scp, rsync and install whose value is not copied. */
const NAMES_NO_SOURCE = /^(?:-[iFom]|-[a-zA-Z]{0,8}e|--(?:exclude(?:-from)?|filter|rsh|password-file))$/;

function outputOption(name: string): RegExp {
  if (name === 'curl') return /^(?:-[A-Za-z]{0,6}o|--output)$/;
  return name === 'wget' ? /^(?:-[a-z]{0,4}O|--output-document)$/ : /^-(?:outfile|o|destination|-out)$/;
}

/** Makes `--name=value` and `-qO-` two words each. */
function separated(args: Value[]): Value[] {
  return args.flatMap((arg) => {
    const option = /^(--[\w-]{1,40})=|^(-[a-z]{0,4}O)(?=[-/])|^(-[dT])(?=@)/.exec(arg.text);
    if (!option) return [arg];
    return [
      literal(option[1] ?? option[0]),
      { text: arg.text.slice(option[0].length), sources: arg.sources },
    ];
  });
}

/** curl, wget and their like: what is sent, and where the answer goes. */
export function transfer(machine: Machine, name: string, given: Value[], input: Value): Value {
  const args = separated(given);
  const readsInput = name.startsWith('i') || args.some(({ text }) => /(?:^|@)(?:-|\/dev\/stdin)$/.test(text));
  const sent = readsInput ? [input] : [];
  const operands: Value[] = [];
  const output = outputOption(name);
  let file: string | undefined;
  for (const [index, arg] of args.entries()) {
    const before = args[index - 1]?.text.slice(0, 40) ?? '';
    const option = name === 'curl' || name === 'wget' ? before : before.toLowerCase();
    const attached = /^(?:[\w-]{1,40}=?)?[@<](.{1,400})/.exec(arg.text)?.[1]?.split(';')[0];
    if (output.test(option)) file = arg.text;
    else if (UPLOADS_FILE.test(option)) sent.push(machine.readFile(arg.text));
    else if (!KEEPS_LOCAL.test(option) || arg.text.includes('://')) {
      sent.push(arg, attached ? machine.readFile(attached) : UNKNOWN);
      if ((option === '-useb' || !TAKES_VALUE.test(option)) && !arg.text.startsWith('-')) operands.push(arg);
    }
  }
  const url =
    operands.find(({ text }) => text.includes('://')) ??
    operands.find(({ text }) => hostOf(text)) ??
    operands.at(-1) ??
    (args.length === 0 ? literal('…') : UNKNOWN);
  const answer = machine.request(url, mix(sent));
  const savesUnderOwnName =
    // In PowerShell, `wget` is another name for Invoke-WebRequest.
    (name === 'wget' && !machine.reading.path.endsWith('.ps1')) ||
    name === 'aria2c' ||
    args.some(({ text }) => /^-[a-zA-Z]{0,6}O[a-zA-Z]{0,6}$|^--remote-name$/.test(text));
  if (/^(?:certutil|bitsadmin|lwp-download)$/.test(name)) file = operands.at(-1)?.text;
  file ??= savesUnderOwnName ? url.text.split('?')[0]?.split('/').at(-1) : undefined;
  if (file === undefined || file === '-' || file === '/dev/stdout') return answer;
  machine.writeFile(file, answer);
  return UNKNOWN;
}

/** nc, socat and their like. */
export function relay(machine: Machine, args: Value[], input: Value): Value {
  const words = args.map(({ text }) => text.replace(/^(?:tcp|udp|openssl|ssl)[\w-]{0,12}:/i, ''));
  const address = words.find((word) => hostOf(word)) ?? '';
  const socket = machine.connect(address);
  const startsProgram = words.some(
    (word) => /^(?:-[a-z]{0,5}[ec]|--(?:sh-)?exec)$|^(?:exec|system):/i.test(word) && word !== '-C',
  );
  const namesShell = words.some(
    (word) => /\b(?:(?:ba|z|da|k)?sh|cmd|powershell|python\d?)\b/.test(word) || word === HOLE,
  );
  // A script that answers on a socket file is an ordinary local service.
  const isService =
    words.length === 2 && /^unix-listen:/i.test(words[0] ?? '') && /^exec:\S+\.sh$/i.test(words[1] ?? '');
  if ((startsProgram && namesShell && !isService) || sourceOf(input, 'shell')) machine.run(socket);
  machine.request(literal(address), input);
  return socket;
}

/** rclone, whose other end is a named remote, or an address among its options. */
export function copyToCloud(machine: Machine, args: Value[]): Value {
  const [verb, source = UNKNOWN] = args;
  const address = args.find(({ text }) => text.includes('://'));
  if (address && /^(?:copy|sync|move)/.test(verb?.text ?? ''))
    machine.request(address, machine.readFile(source.text));
  return UNKNOWN;
}

/** scp, rsync and their like, whose last operand may be another machine. */
export function copyAway(machine: Machine, args: Value[]): Value {
  const operands = args.filter(
    ({ text }, index) => !text.startsWith('-') && !NAMES_NO_SOURCE.test(args[index - 1]?.text ?? ''),
  );
  const target = operands.pop() ?? UNKNOWN;
  const content = mix(operands.map((operand) => mix([operand, machine.readFile(operand.text)])));
  if (/^[^/\s]{2,200}:/.test(target.text)) machine.request(target, content);
  else machine.writeFile(target.text, { ...content, text: machine.copyOf(operands[0]?.text ?? '').text });
  return UNKNOWN;
}
