import {
  type AuditReport,
  CensusError,
  matchesGlob,
  packageSubject,
  packagesOf,
  processOf,
  REASONS,
  type ResolvedEntry,
  type ServerEntry,
  scopePattern,
} from '@census/core';
import { entryInput, identifyLaunch, maskLaunch } from '@census/resolve';
import { formatAuditText } from '@census/text-format';

/** Keeps the names under the caller's private scopes away from the server. */
export class PrivateNames {
  readonly #globs: string[];

  constructor(scopes: readonly string[] = []) {
    this.#globs = scopes.map(scopePattern);
  }

  /** `text` is a package as people write it: with or without its registry and version. */
  #covers(text: string): boolean {
    const [, kind, name = ''] = /^(?:(npm|pypi):)?(@?[^@=<>~![\s]*)/i.exec(text.trim().toLowerCase()) ?? [];
    return (['npm', 'pypi'] as const)
      .filter((one) => kind === undefined || kind === one)
      .some((one) => this.#globs.some((glob) => matchesGlob(glob, packageSubject({ kind: one, name }))));
  }

  refuse(text: string): void {
    if (!this.#covers(text)) return;
    throw new CensusError('private_package', `${text} is under a private scope, so it is not sent.`);
  }

  isNamedBy(entry: ServerEntry): boolean {
    if (this.#globs.length === 0) return false;
    const launch = identifyLaunch(entry);
    const { modifiers, otherServer } = processOf(launch);
    const names = [...packagesOf(launch).map(packageSubject), ...modifiers.map(({ detail }) => detail)];
    return [...names, entry.alias, otherServer ?? ''].some((name) => this.#covers(name));
  }

  /** A nameless stand-in holds a private entry's place, so that a server which allows only listed ones still blocks it. */
  hide(entries: readonly ServerEntry[]): ServerEntry[] {
    const blank = { command: 'env', args: [], disabled: false, envNames: [], headerNames: [] };
    return entries.map((entry, index) =>
      this.isNamedBy(entry) ? { alias: `private-${index}`, ...blank } : entry,
    );
  }

  /** The answers, with each stand-in's given back to the entry that it stood for. */
  restore<Entry extends ResolvedEntry>(answers: Entry[], entries: readonly ServerEntry[]): Entry[] {
    return answers.map((answer, index) => {
      const entry = entries[index] as ServerEntry;
      if (!this.isNamedBy(entry)) return answer;
      const reasons = answer.reasons.map((reason) =>
        reason.code === 'command_not_recognized'
          ? { code: 'private_package', result: reason.result, message: REASONS.private_package.meaning }
          : reason,
      );
      const launch = maskLaunch(identifyLaunch(entry));
      return { ...answer, alias: entry.alias, input: entryInput(entry), launch, reasons };
    });
  }

  restoreAudit(report: AuditReport, entries: readonly ServerEntry[]): AuditReport {
    if (!entries.some((entry) => this.isNamedBy(entry))) return report;
    const whole = { ...report, entries: this.restore(report.entries, entries) };
    return { ...whole, text: formatAuditText(whole) };
  }
}
