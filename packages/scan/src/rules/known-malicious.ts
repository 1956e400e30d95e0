import type { Rule } from './rule.ts';

export const knownMalicious: Rule = {
  id: 'known-malicious',
  tier: 'block',
  category: 'reputation',
  title: 'Known malware',
  why: 'A malware record covers this version or one of its dependencies, or its registry has withheld the package.',
  remedy: 'Do not install it. If it ever ran, replace the credentials that it could reach.',
  // Raised by a package scan, not by any text.
  on: {},
};
