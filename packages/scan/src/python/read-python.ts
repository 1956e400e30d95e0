import { parser } from '@lezer/python';
import { Evaluator } from '../flow/evaluator.ts';
import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import type { Reading } from '../reading/types.ts';
import { Lowering } from './lower.ts';
import { plainTree } from './tree.ts';

/** Where the grammar knows less than Python does: `case A():`, `1.`, `lambda a, /: 0`. It reads on correctly. */
const GRAMMAR_GAPS =
  /^(?:LiteralPattern|MemberExpression|Decorator|WithStatement|ForStatement|LambdaExpression)$/;

/** What the grammar lacks, each with a stand-in of the same length. */
const STAND_INS: [RegExp, string][] = [
  [/\byield(?=[ \t]{0,80}(?:[\n#)]|$))/g, 'None '],
  [/\f/g, '\n'],
  // `with (a / b).open()` is taken for a list of items in parentheses.
  [
    /\bwith (?<=^[ \t]{0,80}(?:async )?with )(?=\((?:[^()\n]|\([^()\n]{0,99}\)){1,200}\)(?:\.| as ))/gm,
    'with+',
  ],
  [/ as \(([\w, ]{1,200})\)(?=[:,])/g, ' as  $1 '],
  [/ as (\w{1,40})\.(?=\w{1,40}:$)/gm, ' as $1_'],
  [/\*(?<=(?:\[|, )\*)(?=tuple\[|_?Ts\])/g, ' '],
];

function withinGrammar(text: string): string {
  return STAND_INS.reduce((current, [form, standIn]) => current.replace(form, standIn), text);
}

export function readPython(reading: Reading): void {
  const text = withoutCounterexamples(reading);
  // A fence in a list is indented as a whole.
  const prefix = !reading.wholeFile && /^\n{0,9}[ \t]/.test(text) ? 'if 1:\n' : '';
  const source = `${prefix}${withinGrammar(text)}\n`;
  const { root, faults } = plainTree(parser.parse(source));
  if (reading.wholeFile && faults.some(({ name }) => !GRAMMAR_GAPS.test(name)))
    reading.leaveUnread('parse_failed');
  const program = new Lowering(source, prefix.length).lower(root);
  new Evaluator(new Machine(reading)).runProgram(reading.keep(program));
}
