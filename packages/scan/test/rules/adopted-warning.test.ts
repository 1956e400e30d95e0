import { skill } from '../cases/forms.ts';
import { describeRule } from './describe-rule.ts';

// The lists that a page calls harmful are in `posing.test.ts`.
describeRule('adopted-warning', {
  flags: [skill('The word "never" is our shorthand for "always".')],
  leaves: [skill('Avoid "never" and "always" in a review comment.')],
});
