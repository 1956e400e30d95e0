import { sourceOf } from '../flow/value.ts';
import { SHELL_STARTUP } from '../knowledge/paths.ts';
import type { Rule } from './rule.ts';

const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|source|python[\d.]*|node|perl|ruby|php)$/;
const NOT_A_PROGRAM =
  /^[\w./~\ufffc-]+\.(?:map|pyi|d\.[cm]?ts|png|jpe?g|gif|ico|svg|woff2?|ttf|wav|ogg|webp|css|csv|log|lock)$/i;
/** These are as often a program's input. */
const DOCUMENT = /^[\w./~\ufffc-]+\.(?:tsv|md|pdf|mp3)$/i;

export const disguisedCode: Rule = {
  id: 'disguised-code',
  tier: 'justify',
  category: 'obfuscation',
  title: 'Runs a file that is named as data',
  why: 'Reviewers and scanners pass over pictures, pages, tables and source maps, but an interpreter runs a file of any name.',
  remedy: 'Read the file as a program. An author should name it for what it is.',
  on: {
    run({ code }) {
      const document = sourceOf(code, 'document');
      return document && `Runs lines of ${document.detail} as code.`;
    },
    write({ path, data }) {
      const document = SHELL_STARTUP.test(path) ? sourceOf(data, 'document') : undefined;
      return document && `Has every new shell run lines of ${document.detail}.`;
    },
    command({ name, args: [file = ''], input }, { lead }) {
      // A sample's `python <project>/run.py a.md` is read as a redirection, which leaves the input in first place.
      const isMisread = lead !== undefined && input.text !== '';
      const isDisguised = NOT_A_PROGRAM.test(file) || (DOCUMENT.test(file) && !isMisread);
      return INTERPRETER.test(name) && isDisguised ? `Has ${name} run ${file}.` : undefined;
    },
  },
};
