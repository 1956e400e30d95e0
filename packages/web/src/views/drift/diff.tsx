import type { Tool } from '@census/core/drift';
import { type ToolEdit, toolEdits } from '@census/drift';
import { diffWordsWithSpace } from 'diff';
import type { Child } from 'hono/jsx';
import { Table } from '../../parts/blocks.tsx';
import { Path, visible } from '../../parts/text.tsx';

/** Beyond these a text is shown as replaced whole, which bounds the work on a hostile catalog. */
const WORD_DIFF = { length: 20_000, edits: 200, rows: 20 };

export function ToolDiff({ before, after }: { before: Tool | undefined; after: Tool | undefined }) {
  const rows = editsOf(before, after).map((edit, index) => [
    <Path of={edit.path.slice(1)} />,
    ...sidesOf(edit, index < WORD_DIFF.rows),
  ]);
  return rows.length === 0 ? null : <Table kind="diff" columns={['Field', 'Before', 'After']} rows={rows} />;
}

function editsOf(before: Tool | undefined, after: Tool | undefined): ToolEdit[] {
  if (before && after) return toolEdits(before, after, { asWritten: true });
  return Object.entries(before ?? after ?? {})
    .filter(([field]) => field !== 'name')
    .map(([field, value]) => ({ path: `/${field}`, before: before && value, after: after && value }));
}

function sidesOf({ before, after }: ToolEdit, byWord: boolean): Child[] {
  // Bare only if that cannot make "1" and 1 look the same.
  const bare = [before, after].every((value) => typeof value === 'string' || value === undefined);
  const [old = '', current = ''] = [before, after].map((value) =>
    value === undefined ? '' : visible(bare ? String(value) : JSON.stringify(value, null, 2)),
  );
  const fits = byWord && old.length + current.length <= WORD_DIFF.length;
  const parts = (fits && diffWordsWithSpace(old, current, { maxEditLength: WORD_DIFF.edits })) || [
    { value: old, removed: true, added: false },
    { value: current, removed: false, added: true },
  ];
  const absent = <span class="small absent">absent</span>;
  return [
    before === undefined ? (
      absent
    ) : (
      <pre>{parts.map(({ value, added, removed }) => !added && (removed ? <del>{value}</del> : value))}</pre>
    ),
    after === undefined ? (
      absent
    ) : (
      <pre>{parts.map(({ value, added, removed }) => !removed && (added ? <ins>{value}</ins> : value))}</pre>
    ),
  ];
}
