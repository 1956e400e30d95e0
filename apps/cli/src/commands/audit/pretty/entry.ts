import {
  type AuditEntry,
  isReasonCode,
  printable,
  REASONS,
  type Reason,
  type ResolvedEntry,
} from '@census/core';
import { isActive } from '@census/engine/audit';
import type { IdleCause } from '@census/engine/project';
import { dependencyWords } from '@census/text-format';
import { paintVerdict, type Style } from '../../../support/style.ts';
import { place } from './file-notes.ts';
import { launchWords, nameWords } from './identity.ts';

const INDENT = ' '.repeat(11);

export interface EntryView {
  style: Style;
  verbose: boolean;
  /** Some source gave no answer. */
  hasGaps: boolean;
  /** Advice that an earlier entry already gave. */
  advised: Set<string>;
}

// True of most servers and calling for nothing, or said in the launch's own line.
const QUIET = new Set(['hosted_liveness_live', 'not_in_mcp_registry', 'unpinned_version']);

/** Said as one count for the server, unless it needs a decision or was waived. */
const isCounted = ({ code, result, waiver }: Reason): boolean =>
  code.startsWith('dependency_advisory_') && result === 'context' && !waiver;

function reasonLines({ style, verbose }: EntryView, reason: Reason): string[] {
  const { code, result, message, waiver, evidence } = reason;
  if (!verbose && result === 'context' && !waiver && QUIET.has(code)) return [];
  const approval = [waiver?.approved_by, waiver?.ticket].filter(Boolean).join(', ');
  const waived = waiver
    ? ` Waived until ${waiver.expires}${approval && ` (${approval})`}: ${waiver.reason}`
    : '';
  if (!verbose && isCounted(reason)) return [];
  const text = `- ${printable(message + waived)}`;
  const lines = [`${result === 'context' ? style.dim(text) : text} ${style.dim(`[${printable(code)}]`)}`];
  if (reason.via) lines.push(style.dim(`  via ${printable(reason.via.join(' > '))}`));
  if (verbose && evidence) {
    const source = [evidence.source, evidence.address, evidence.seen_at].filter(Boolean).join(', ');
    lines.push(style.dim(`  from ${printable(source)}`));
  }
  return lines;
}

/** The advice of the worst reasons: following it comes first, and may settle the others. */
function adviceLines({ style, advised }: EntryView, entry: AuditEntry): string[] {
  if (entry.decision === 'PASS' || entry.allowed_by_policy) return [];
  const worst = entry.reasons.filter(({ result }) => result === entry.decision.toLowerCase());
  const telling = worst.filter(({ code }) => code !== 'minimum_evidence_missing');
  const advice = (telling.length > 0 ? telling : worst).flatMap(
    ({ code, advice }) => advice ?? (isReasonCode(code) ? REASONS[code].advice : []),
  );
  return [...new Set(advice)]
    .filter((text) => entry.decision === 'BLOCK' || (!advised.has(text) && advised.add(text)))
    .map((text) => `${style.bold('Next:')} ${printable(text)}`);
}

function headLine(style: Style, label: string, entry: ResolvedEntry, path: string): string {
  const name = nameWords(entry);
  const where = entry.location ? style.dim(`  ${place(path, { line: entry.location.line })}`) : '';
  return `  ${label} ${style.bold(printable(entry.alias))}${name === null ? '' : `  ${printable(name)}`}${where}`;
}

/** The top of the output already says what a silent source left unchecked, so one short line is enough. */
function shownReasons({ verbose, hasGaps }: EntryView, { reasons }: AuditEntry): Reason[] {
  const isUnchecked = ({ code, result, evidence, advice }: Reason) =>
    code === 'minimum_evidence_missing' && result !== 'context' && !evidence && !advice;
  const unchecked = reasons.find(isUnchecked);
  if (verbose || !hasGaps || !unchecked) return reasons;
  const others = reasons.filter((reason) => !isUnchecked(reason));
  if (others.some(({ result }) => result === 'block' || result === 'review')) return others;
  return [{ ...unchecked, message: 'Not fully checked, so it cannot pass.' }, ...others];
}

export function entryLines(view: EntryView, entry: AuditEntry, path: string): string[] {
  const details = [
    printable(launchWords(entry, entry.version, entry.dependencies?.source === 'lock')),
    entry.dependencies?.count ? dependencyWords(entry) : '',
    ...shownReasons(view, entry)
      // Beside a BLOCK, it no longer matters why the server is not known.
      .filter(({ result }) => view.verbose || entry.decision !== 'BLOCK' || result !== 'unknown')
      .flatMap((reason) => reasonLines(view, reason)),
    ...adviceLines(view, entry),
  ];
  const label = paintVerdict(view.style, printable(entry.decision).padEnd(8));
  return [headLine(view.style, label, entry, path), ...details.filter(Boolean).map((line) => INDENT + line)];
}

function idleWords({ builtin, shadowed_by, not_loaded }: ResolvedEntry & IdleCause): string {
  if (shadowed_by) return `shadowed by ${shadowed_by}`;
  return builtin ? 'built in' : not_loaded ? 'not loaded from here' : 'disabled';
}

/** Disabled entries and built-ins, folded into one line. */
export function inactiveLines(style: Style, entries: (ResolvedEntry & { decision?: string })[]): string[] {
  const words = entries
    .filter((entry) => !isActive(entry))
    .map(
      (entry) =>
        `${entry.alias} (${idleWords(entry)}${entry.decision === 'BLOCK' ? ', would be BLOCK' : ''})`,
    );
  return words.length > 0 ? [style.dim(`  Not counted: ${printable(words.join(', '))}`)] : [];
}
