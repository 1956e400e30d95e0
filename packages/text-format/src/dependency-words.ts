import { type AuditEntry, count } from '@census/core';

const SOURCES = { registry: '', installed: ' as installed', lock: ' as locked' };

/**
 * One line on an entry's dependencies, or nothing if it has none.
 *
 * @example
 * dependencyWords(entry); // '103 dependencies checked; 2 have high advisories'
 */
export function dependencyWords({ dependencies, reasons }: AuditEntry): string {
  if (!dependencies?.count)
    return reasons.some(({ code }) => code === 'dependencies_not_checked') ? 'server only' : '';
  const flawed = ['critical', 'high', 'moderate'].flatMap((severity) => {
    const { size } = new Set(
      reasons.filter(({ code }) => code === `dependency_advisory_${severity}`).map(({ via }) => via?.at(-1)),
    );
    return size === 0
      ? []
      : size === 1
        ? `1 has a ${severity} advisory`
        : `${size} have ${severity} advisories`;
  });
  const amount = count(dependencies.count, 'dependency', 'dependencies');
  const head = dependencies.complete
    ? `${amount} checked${SOURCES[dependencies.source]}`
    : `${amount} found, not all checked`;
  return [head, ...flawed].join('; ');
}
