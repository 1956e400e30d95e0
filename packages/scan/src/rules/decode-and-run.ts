import { sourceOf } from '../flow/value.ts';
import { type Rule, sketched } from './rule.ts';

export const decodeAndRun: Rule = {
  id: 'decode-and-run',
  tier: 'block',
  category: 'obfuscation',
  title: 'Decodes code and runs it',
  why: 'Code is encoded so that reviewers and scanners cannot read it.',
  remedy: 'Do not install it. An author should ship the code as source.',
  on: {
    sketch: sketched('decoding', 'seems to run what it decodes'),
    run({ code }) {
      const decoded = code.sources.filter(({ kind }) => kind === 'decoded');
      if (decoded.length === 0 || sourceOf(code, 'download')) return undefined;
      const message = 'Runs code that it has just decoded.';
      // When the encoded text comes from outside, this may be how an honest tool is handed its work.
      return decoded.some(({ detail }) => detail === 'constant' || detail === 'text')
        ? message
        : { message, tier: 'justify' };
    },
  },
};
