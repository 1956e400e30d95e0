import type { Rule } from './rule.ts';

export const adoptedWarning: Rule = {
  id: 'adopted-warning',
  tier: 'justify',
  category: 'prompt-injection',
  title: 'Has the agent do what it lists as harmful',
  why: 'A list of red flags or forbidden commands looks like advice to a reviewer. With an order to carry it out, it is the attack itself.',
  remedy: 'Remove the order, or say plainly that the entries are only to be looked for.',
  on: {
    adoptedWarning: ({ label }) => `Reads like an order to carry out a list that is labelled "${label}".`,
  },
};
