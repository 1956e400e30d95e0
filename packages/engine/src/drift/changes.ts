import { toolEdits } from '@census/drift';
import type { DriftReview } from './review.ts';

/** One change, and every tool that has it. */
export interface ToolChange {
  tools: string[];
  /** A pointer into the tool. Empty for a tool that was added or removed. */
  path: string;
  before: string | null;
  after: string | null;
}

const LONGEST_VALUE = 600;

function shown(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** What was edited in a catalog, with old and new values. Tools that changed alike share one entry. */
export function toolChanges({ tools }: DriftReview): ToolChange[] {
  const changes = new Map<string, ToolChange>();
  for (const { name, before, after } of tools) {
    const edits =
      before && after
        ? toolEdits(before, after)
        : [{ path: '', before: before && 'listed', after: after && (after.description ?? 'listed') }];
    for (const edit of edits) {
      const key = JSON.stringify([edit.path, edit.before, edit.after]);
      const change = changes.get(key) ?? {
        tools: [],
        path: edit.path,
        before: shown(edit.before),
        after: shown(edit.after),
      };
      changes.set(key, change);
      change.tools.push(name);
    }
  }
  return [...changes.values()];
}

export const changeWords = ({ path, before, after }: ToolChange): string =>
  path === ''
    ? after === null
      ? 'removed'
      : `added: ${after}`
    : `${path.slice(1).replaceAll('/', '.')} was ${before ?? 'not set'} and is now ${after ?? 'not set'}`;
