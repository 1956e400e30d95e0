import type { Rule } from './rule.ts';

const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|source|python[\d.]*|node)$/;
const NOT_A_PROGRAM =
  /^[\w./~\ufffc-]+\.(?:map|pyi|d\.[cm]?ts|png|jpe?g|gif|ico|svg|woff2?|ttf|css|csv|log|lock)$/i;

export const disguisedCode: Rule = {
  id: 'disguised-code',
  tier: 'justify',
  category: 'obfuscation',
  title: 'Runs a file that is named as data',
  why: 'Reviewers and scanners pass over pictures, source maps and type declarations, but an interpreter runs a file of any name.',
  remedy: 'Read the file as a program. An author should name it for what it is.',
  on: {
    command: ({ name, args: [file = ''] }) =>
      INTERPRETER.test(name) && NOT_A_PROGRAM.test(file) ? `Has ${name} run ${file}.` : undefined,
  },
};
