import { canonicalJson } from '@census/core';
import { DEFAULT_HINTS } from '../digest/normal-form.ts';
import { checkContractSchema, checkFreeValue } from './contract-schema.ts';
import { fitsBytes, need, needClosedObject, needList, needObject, needOneOf, needText } from './refuse.ts';

export const TOOL_FIELDS = [
  'name',
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'icons',
  'annotations',
  'execution',
  '_meta',
];
export const HINTS = Object.keys(DEFAULT_HINTS);
export const TASK_MODES = ['forbidden', 'optional', 'required'];

/** Checks a tool as ruleset 2026-07-20.1 asks: closed objects, fixed limits, no `null`. */
export function checkContractTool(tool: unknown, path: string, countNode: (path: string) => void): void {
  needClosedObject(tool, path, TOOL_FIELDS);
  const { name, title, description, inputSchema, outputSchema, icons, annotations, execution, _meta } = tool;
  need(
    typeof name === 'string' && /^[\w.-]{1,128}$/.test(name),
    `${path}/name`,
    'must be 1 to 128 letters, digits or _ . -',
  );
  if (title !== undefined) needText(title, `${path}/title`, 512);
  if (description !== undefined) needText(description, `${path}/description`, 16_384);
  checkContractSchema(inputSchema, `${path}/inputSchema`, countNode);
  if (outputSchema !== undefined) checkContractSchema(outputSchema, `${path}/outputSchema`, countNode);
  if (icons !== undefined) {
    needList(icons, `${path}/icons`, 8);
    for (const [index, icon] of icons.entries()) checkIcon(icon, `${path}/icons/${index}`);
  }
  if (annotations !== undefined) checkAnnotations(annotations, `${path}/annotations`);
  if (execution !== undefined) {
    needClosedObject(execution, `${path}/execution`, ['taskSupport']);
    if (execution.taskSupport !== undefined)
      needOneOf(execution.taskSupport, `${path}/execution/taskSupport`, TASK_MODES);
  }
  if (_meta !== undefined) {
    needObject(_meta, `${path}/_meta`);
    checkFreeValue(_meta, `${path}/_meta`);
    need(fitsBytes(canonicalJson(_meta), 16_384), `${path}/_meta`, 'is longer than 16384 bytes');
  }
}

function checkIcon(icon: unknown, path: string): void {
  needClosedObject(icon, path, ['src', 'mimeType', 'sizes', 'theme']);
  needText(icon.src, `${path}/src`, 4096, 1);
  if (icon.mimeType !== undefined) needText(icon.mimeType, `${path}/mimeType`, 128);
  if (icon.theme !== undefined) needOneOf(icon.theme, `${path}/theme`, ['light', 'dark']);
  if (icon.sizes === undefined) return;
  needList(icon.sizes, `${path}/sizes`, 16);
  for (const [index, size] of icon.sizes.entries()) needText(size, `${path}/sizes/${index}`, 32, 1);
  need(new Set(icon.sizes).size === icon.sizes.length, `${path}/sizes`, 'repeats a member');
}

function checkAnnotations(annotations: unknown, path: string): void {
  needClosedObject(annotations, path, ['title', ...HINTS]);
  if (annotations.title !== undefined) needText(annotations.title, `${path}/title`, 512);
  for (const hint of HINTS) {
    if (annotations[hint] !== undefined) needOneOf(annotations[hint], `${path}/${hint}`, [true, false]);
  }
}
