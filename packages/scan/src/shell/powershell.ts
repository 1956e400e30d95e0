import { from, HOLE, literal, mix, UNKNOWN, type Value } from '../flow/value.ts';
import type { Shell } from './shell.ts';
import type { Word } from './syntax.ts';

const METHOD =
  /(?:\.|::)(download(?:string|data|file)|upload(?:string|data|file)|frombase64string|tcpclient|tcpclient\]::new|(?:read|write|append)all(?:text|bytes)|setenvironmentvariable|scriptblock\]::create)$/i;

/** The arguments in the parentheses that end a word. Their commands were already followed with the word. */
function argumentsOf(shell: Shell, word: Word): string[] {
  const call = word.findLast((part) => typeof part === 'object' && 'script' in part);
  const inner = typeof call === 'object' && 'script' in call ? (call.script[0]?.[0]?.words.flat() ?? []) : [];
  return inner
    .slice(0, 40)
    .map((part) => (typeof part === 'object' && 'script' in part ? HOLE : shell.expand([part]).text))
    .join('')
    .split(',');
}

/** The value of a word that calls one of the .NET methods with which scripts download, decode and write. */
export function powerShellValue(shell: Shell, word: Word, value: Value): Value {
  const { machine } = shell;
  const name = word
    .map(
      (part) =>
        typeof part === 'string' && METHOD.exec(part.slice(-40).replace(/\[(?=scriptblock)/i, '.'))?.[1],
    )
    .find(Boolean);
  if (!name) return value;
  if (/^from/i.test(name)) return mix([value, from('decoded', 'text')]);
  if (/^script/i.test(name)) return shell.runLine(mix([value]));
  const [first = '', second] = argumentsOf(shell, word);
  if (/^tcp/i.test(name)) {
    machine.streams = machine.connect(first);
    return machine.streams;
  }
  if (/^read/i.test(name)) return machine.readFile(first);
  if (/^upload/i.test(name))
    return machine.request(literal(first), mix([value, machine.readFile(second ?? '')]));
  if (/^download/i.test(name)) {
    const answer = machine.request(literal(first), value);
    if (second) machine.writeFile(second, answer);
    return answer;
  }
  const content = { text: second ?? HOLE, sources: value.sources };
  if (/^set/i.test(name)) machine.setVariable(first, content);
  else machine.writeFile(first, content);
  return UNKNOWN;
}
