import { mix, type Value } from '../flow/value.ts';
import type { Shell } from './shell.ts';

export interface Call {
  shell: Shell;
  name: string;
  args: Value[];
  /** The arguments that are not options. */
  operands: Value[];
  input: Value;
}

export function has({ args }: Call, option: RegExp): boolean {
  return args.some(({ text }) => option.test(text));
}

/** What a program that reads its operands and its input may print. */
export function filter({ shell, operands, input }: Call): Value {
  return operands.length === 0
    ? input
    : mix([input, ...operands, ...operands.map(({ text }) => shell.machine.readFile(text))]);
}
