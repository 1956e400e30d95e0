import { type ParserPlugin, parse } from '@babel/parser';
import type { Program } from '@babel/types';
import { Evaluator } from '../flow/evaluator.ts';
import { Machine } from '../flow/machine.ts';
import { withoutCounterexamples } from '../markdown/counterexamples.ts';
import type { Reading } from '../reading/types.ts';
import { lower } from './lower.ts';

const JAVASCRIPT: ParserPlugin[][] = [
  ['jsx', 'decorators'],
  ['typescript', 'jsx', 'decorators-legacy'],
];
// `<T>x` is a cast without JSX and a tag with it.
const TYPESCRIPT: ParserPlugin[][] = [
  ['typescript', 'decorators-legacy'],
  ['typescript', 'jsx', 'decorators-legacy'],
];

/** A short text may be read over and over. In a long one, real code evens out at two or three times. */
const readsFor = (length: number) => Math.min(length * 40, length * 10 + 2_000_000) + 10_000;

/**
 * TypeScript is parsed by trial and error, which takes exponential time on forms such as `<T>(a = <T>(a = …`.
 * Babel has no limit of its own, so it is handed a text that counts how often it is read.
 */
function metered(source: string): string {
  let reads = readsFor(source.length);
  return Object.assign(Object(source), {
    charCodeAt(index: number) {
      if (reads-- < 0) throw new RangeError('The parser went back too often.');
      return source.charCodeAt(index);
    },
    codePointAt: (index: number) => source.codePointAt(index),
    slice: (start: number, end: number) => source.slice(start, end),
  });
}

function parsed(source: string, dialects: ParserPlugin[][], strict = false): Program | undefined {
  for (const plugins of dialects) {
    try {
      const { program, errors } = parse(plugins.includes('typescript') ? metered(source) : source, {
        plugins: [...plugins, 'deprecatedImportAssert'],
        sourceType: 'unambiguous',
        attachComment: false,
        errorRecovery: true,
        allowAwaitOutsideFunction: true,
        allowReturnOutsideFunction: true,
        allowImportExportEverywhere: true,
        allowUndeclaredExports: true,
      });
      // Babel reads on through words that stand side by side, so any command or sentence would pass.
      if (!strict || !errors?.some(({ reasonCode }) => reasonCode === 'MissingSemicolon')) return program;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

export function readJavaScript(reading: Reading): void {
  const source = withoutCounterexamples(reading);
  const dialects = reading.language === 'typescript' ? TYPESCRIPT : JAVASCRIPT;
  const program = parsed(source, dialects, reading.wholeFile && /\.(?:d\.[cm]?ts|map)$/i.test(reading.path));
  const evaluator = new Evaluator(new Machine(reading));
  if (program) evaluator.runProgram(reading.keep(lower(program)));
  else if (reading.wholeFile) reading.leaveUnread('parse_failed');
  else {
    // A sample may leave out a part with "...", or be a fragment. Its other paragraphs can still be read.
    const steps = [
      ...source.replace(/\.\.\.(?=\s*[\n)}\]])/g, '   ').matchAll(/(?:[^\n]|\n(?!\n\S))+/g),
    ].slice(0, 40);
    const shifted = steps.map((part) => lower(parsed(' '.repeat(part.index) + part[0], dialects.slice(1))));
    evaluator.runProgram({
      kind: 'steps',
      steps: shifted.map((step) => (step.kind === 'steps' ? { ...step, scoped: false } : step)),
    });
  }
}
