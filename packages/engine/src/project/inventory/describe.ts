import { type AuditEntry, type Launch, processOf } from '@census/core';
import type { ReportedPackage, ReportedServer } from '@census/core/fleet';
import { isPrivate, type Policy } from '@census/policy';
import { isPrivatePackage, UNKNOWN_VERSION } from '../../fleet/selection.ts';

const ONE_WORD = /^[^\s\p{Cc}\p{Cs}-][^\s\p{Cc}\p{Cs}]{0,2000}$/u;
const VERSION = /^\w[\w.+!:-]{0,200}$/;
const A_PATH = /^(?:[./\\~]|[a-z]:[\\/]|(?:git\+)?file:|(?:\w+\+)?unix:)/i;

/** A name that fits a report: one line, not too long, and without the home folder. */
export function asName(text: string, home: string): string {
  const plain = home.length > 1 ? text.replaceAll(home, '~') : text;
  return [...plain.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim()].slice(0, 100).join('') || '(unnamed)';
}

/** The launch is masked already. Its query goes too, since that is where a URL takes its arguments. */
function targetOf({ kind, target }: Launch, home: string): string | null {
  if (target === null || kind === 'local' || kind === 'other') return null;
  const bare = kind === 'remote' || kind === 'git' ? target.replace(/[?#].*/s, '') : target;
  return ONE_WORD.test(bare) && !A_PATH.test(bare) && !(home.length > 1 && bare.includes(home)) ? bare : null;
}

/** What a report says of an audited entry's launch. */
export function describeLaunch(
  { launch, version, decision, reasons, packages = [], packages_complete: isWhole }: AuditEntry,
  policy: Policy,
  home: string,
): Omit<ReportedServer, 'alias' | 'clients' | 'locked' | 'guarded'> {
  const target = targetOf(launch, home);
  const started = processOf(launch);
  const isPackage = started.kind === 'npm' || started.kind === 'pypi';
  const isOwnPrivate = launch.kind !== 'remote' && reasons.some(({ code }) => code === 'private_package');
  const listed = packages.map(
    ({ ecosystem, name, version, parent, ...one }): ReportedPackage => ({
      ecosystem,
      name: ONE_WORD.test(name) && name.length <= 256 && !A_PATH.test(name) ? name : 'unknown',
      version: VERSION.test(version) ? version : UNKNOWN_VERSION,
      parent,
      ...((one.private || isPrivatePackage(policy, { ecosystem, name })) && { private: true }),
    }),
  );
  const runs =
    launch.kind === 'remote'
      ? null
      : (version ?? (isPackage && launch.pin !== 'exact' ? null : launch.version));
  return {
    kind: launch.kind,
    target,
    version: target !== null && runs !== null && VERSION.test(runs) ? runs : null,
    private: isOwnPrivate || isPrivate(policy, launch),
    pinned: started.pin === 'exact',
    decision,
    complete: isPackage ? isWhole === true : started.kind !== 'git',
    packages: listed,
  };
}
