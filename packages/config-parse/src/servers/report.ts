import type { Span, Warning } from '@census/core';
import { MAX_VALUES, type Position, START, tooLarge } from '../limits.ts';
import type { Member, Range } from '../syntax/node.ts';
import { createLocator } from '../syntax/positions.ts';

const MAX_WARNINGS = 1000;

/** What reading one text collects, and its positions. */
export class Report {
  readonly warnings: Warning[] = [];
  readonly includes: string[] = [];
  private values = 0;
  private readonly locate: (offset: number) => Position;

  constructor(text: string) {
    this.locate = createLocator(text);
  }

  positionOf({ offset }: Range): Position {
    return offset < 0 ? START : this.locate(offset);
  }

  spanOf(range: Range): Span {
    return { ...this.positionOf(range), offset: range.offset, length: range.length };
  }

  warn(code: string, at: Range, message: string): void {
    if (this.warnings.length > MAX_WARNINGS) return;
    const isLast = this.warnings.length === MAX_WARNINGS;
    const warning = isLast
      ? { code: 'too_many_warnings', message: 'Further warnings are left out.' }
      : { code, message };
    this.warnings.push({ ...warning, ...this.positionOf(at) });
  }

  /** YAML aliases let a small file repeat a large list in every entry. */
  count(values: number): void {
    this.values += values;
    if (this.values > MAX_VALUES) throw tooLarge(`its servers hold over ${MAX_VALUES} values`);
  }

  /** The members that count: the last of each key, with a warning for each one that it overrides. */
  withoutOverridden(
    members: Member[],
    code: string,
    isWorthWarning: (key: string) => boolean = () => true,
  ): Member[] {
    const last = new Map<string, Member>();
    for (const member of members) {
      const earlier = last.get(member.key);
      if (earlier && isWorthWarning(member.key)) {
        const { line } = this.positionOf(earlier);
        this.warn(
          code,
          member,
          `${quoted(member.key)} is defined twice. This one counts; the one on line ${line} was not read.`,
        );
      }
      last.set(member.key, member);
    }
    return last.size === members.length ? members : [...last.values()];
  }
}

export const quoted = (name: string): string => `"${name.length > 60 ? `${name.slice(0, 60)}…` : name}"`;
