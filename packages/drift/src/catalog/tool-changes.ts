import type { DriftCategory } from '@census/core/drift';
import type { NormalTool } from '../digest/normal-form.ts';
import { HINTS, TOOL_FIELDS } from '../input/contract-tool.ts';
import { type JsonObject, jsonEqual, own, pointer } from '../json.ts';
import { type Change, type Hash, hashedChange } from './change.ts';

/** What differs between two versions of a tool, outside its schemas. */
export function toolChanges(before: NormalTool, after: NormalTool, hash: Hash): Change[] {
  const differing = (
    category: DriftCategory,
    base: string,
    old: JsonObject,
    current: JsonObject,
    keys: string[],
  ) =>
    keys
      .filter((key) => !jsonEqual(own(old, key), own(current, key)))
      .map((key) => hashedChange(category, pointer(base, key), own(old, key), own(current, key), hash));
  const opaque = (base: string, old: JsonObject, current: JsonObject, known: string[]) => {
    const keys = Object.keys({ ...old, ...current }).filter((key) => !known.includes(key));
    return differing('OPAQUE_METADATA_CHANGED', base, old, current, keys);
  };
  return [
    ...differing('MODEL_OR_UI_METADATA_CHANGED', '', before, after, ['title', 'description']),
    ...differing('OPAQUE_METADATA_CHANGED', '', before, after, ['_meta']),
    ...opaque('', before, after, TOOL_FIELDS),
    ...opaque('/annotations', before.annotations, after.annotations, ['title', ...HINTS]),
    ...opaque('/execution', before.execution, after.execution, ['taskSupport']),
    ...annotationChanges(before.annotations, after.annotations),
    ...taskChanges(before.execution.taskSupport as string, after.execution.taskSupport as string),
    ...iconChanges(before.icons as JsonObject[], after.icons as JsonObject[], hash),
  ];
}

export function addedToolChanges(tool: NormalTool, hash: Hash): Change[] {
  const icons = iconChanges([], tool.icons as JsonObject[], hash);
  return [
    { category: 'CAPABILITY_ADDED', path: '' },
    ...icons.filter(({ category }) => category === 'ACTIVE_ICON_SURFACE_ADDED'),
  ];
}

function annotationChanges(before: JsonObject, after: JsonObject): Change[] {
  const changes = HINTS.filter((hint) => before[hint] !== after[hint]).map(
    (hint): Change => ({
      category: weakening(hint, after) ?? 'ANNOTATION_CHANGED',
      path: `/annotations/${hint}`,
      before: before[hint] as boolean,
      after: after[hint] as boolean,
    }),
  );
  if (before.title !== after.title)
    changes.push({ category: 'MODEL_OR_UI_METADATA_CHANGED', path: '/annotations/title' });
  return changes;
}

function weakening(hint: string, now: JsonObject): DriftCategory | undefined {
  if (hint === 'readOnlyHint' && !now.readOnlyHint) return 'READ_ONLY_WEAKENED';
  if (hint === 'openWorldHint' && now.openWorldHint) return 'OPEN_WORLD_EXPANDED';
  // The other two hints mean nothing for a tool that only reads.
  if (now.readOnlyHint) return undefined;
  if (hint === 'destructiveHint' && now.destructiveHint) return 'DESTRUCTIVE_RISK_INCREASED';
  return hint === 'idempotentHint' && !now.idempotentHint ? 'IDEMPOTENCY_WEAKENED' : undefined;
}

function taskChanges(before: string, after: string): Change[] {
  if (before === after) return [];
  const category = after === 'optional' ? 'TASK_SUPPORT_RELAXED' : 'TASK_SUPPORT_INCOMPATIBLE';
  return [{ category, path: '/execution/taskSupport', before, after }];
}

function iconChanges(before: JsonObject[], after: JsonObject[], hash: Hash): Change[] {
  if (jsonEqual(before, after)) return [];
  const hasNewSvg = after.some((icon) => isSvg(icon) && !before.some((old) => jsonEqual(old, icon)));
  return [
    hashedChange(
      hasNewSvg ? 'ACTIVE_ICON_SURFACE_ADDED' : 'ICON_SURFACE_CHANGED',
      '/icons',
      before,
      after,
      hash,
    ),
  ];
}

function isSvg({ src, mimeType }: JsonObject): boolean {
  // As a browser reads an address: without tabs and line breaks, and with escapes undone.
  const address = String(src)
    .replace(/[\t\n\r]/g, '')
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .trim();
  return /\.svgz?($|[?#;&])|^data: *image\/svg/i.test(address) || /^\s*image\/svg/i.test(String(mimeType));
}
