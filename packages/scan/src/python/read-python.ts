import type { Tree } from '@lezer/common';
import { parser } from '@lezer/python';
import { Evaluator } from '../flow/evaluator.ts';
import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import type { Reading } from '../reading/types.ts';
import { Lowering } from './lower.ts';
import { withinGrammar } from './stand-ins.ts';
import { plainTree } from './tree.ts';

/** Where the grammar knows less than Python does: `case A():`, `1.`, `lambda a, /: 0`. It reads on correctly. */
const GRAMMAR_GAPS =
  /^(?:LiteralPattern|PatternArgList|MemberExpression|Decorator|WithStatement|ForStatement|LambdaExpression)$/;

/** Going on after an error costs the parser ten times as much as reading. Real files have few errors. */
const MAX_RECOVERED = 256 * 1024;
const strictParser = parser.configure({ strict: true });

/** A long text with an error in it is read as far as `MAX_RECOVERED`. */
function parsed(source: string, reading: Reading): Tree {
  if (source.length <= MAX_RECOVERED) return parser.parse(source);
  try {
    return strictParser.parse(source);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    reading.leaveUnread('limit_reached');
    return parser.parse(source.slice(0, MAX_RECOVERED));
  }
}

export function readPython(reading: Reading): void {
  const text = withoutCounterexamples(reading);
  // A fence in a list is indented as a whole.
  const prefix = !reading.wholeFile && /^\n{0,9}[ \t]/.test(text) ? 'if 1:\n' : '';
  const source = `${prefix}${withinGrammar(text)}\n`;
  const { root, faults } = plainTree(parsed(source, reading));
  if (reading.wholeFile && faults.some(({ name }) => !GRAMMAR_GAPS.test(name)))
    reading.leaveUnread('parse_failed');
  const program = new Lowering(source, prefix.length).lower(root);
  new Evaluator(new Machine(reading)).runProgram(reading.keep(program));
}
