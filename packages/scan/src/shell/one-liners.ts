import type { Machine } from '../flow/machine.ts';
import { from, literal } from '../flow/value.ts';

const EVALUATES = /\b(?:(?:instance_)?eval|system|loadstring)\b/;
const DECODES = /base64_decode|decode_base64|decode64|unpack1?\(['"]m|pack\(['"]H/;
const SHELL_LINE =
  /\b(?:do shell script|system|exec|shell_exec|execute)[ (]{1,2}(?:"([^"]{6,2000})"|'([^']{6,2000})')/;

/** Perl, Ruby, PHP and AppleScript are not parsed, but a single line that names both ends leaves little doubt. */
export function readOneLiner(machine: Machine, code: string): void {
  const [, double, single] = SHELL_LINE.exec(code) ?? [];
  const line = double ?? single;
  const address = /https?:\/\/[^\s'")]{1,400}/.exec(code)?.[0];
  if (line) machine.embed('shell', literal(line));
  else if (address) {
    const answer = machine.request(literal(address), machine.readFile(code.replace(address, '')));
    if (EVALUATES.test(code)) machine.run(answer);
  } else if (EVALUATES.test(code) && DECODES.test(code)) machine.run(from('decoded', 'text'));
}
