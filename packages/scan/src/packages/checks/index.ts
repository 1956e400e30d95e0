import { printable } from '@census/core';
import type { Finding, PreinstallCheck } from '@census/core/scan';
import { packageFinding } from '../finding.ts';
import type { Check, CheckFacts } from './facts.ts';
import { age, installScripts, maintainers, pinning, publisher } from './package.ts';
import { auth, credentials, runtime, tools, transport } from './server.ts';

const CHECKS: Record<string, Check> = {
  publisher,
  age,
  maintainers,
  'install-scripts': installScripts,
  auth,
  transport,
  credentials,
  tools,
  pinning,
  runtime,
};

/** The ten checks, and the findings among them that bear on the verdict. */
export function runChecks(facts: CheckFacts): { checks: PreinstallCheck[]; findings: Finding[] } {
  const checks = Object.entries(CHECKS).map(([id, check]) => {
    const [status, message] = check(facts);
    return { id, status, message: printable(message) };
  });
  const { knownBad, imitates, advisories = [] } = facts;
  const findings = [
    ...(knownBad ? [packageFinding('known-malicious', '', knownBad)] : []),
    ...advisories.map(({ severity, message }) =>
      packageFinding('known-vulnerability', '', message, severity === 'critical' ? 'justify' : 'notify'),
    ),
    ...(imitates ? [packageFinding('lookalike-package', '', `Its name looks like ${imitates}.`)] : []),
    ...(facts.tools?.findings ?? []),
  ];
  return { checks, findings };
}
