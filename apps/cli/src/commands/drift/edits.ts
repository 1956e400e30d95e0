import type { ToolEdit } from '@census/drift';
import type { Style } from '../../support/style.ts';
import { visible, wordDiff } from './word-diff.ts';

const ROOTS: Record<string, string> = { inputSchema: 'input', outputSchema: 'output' };

/** A pointer into a tool as a person would say it: `input filter.tags[]: maxLength`. */
export function placeName(path: string, parameter?: string): string {
  const [field = '', ...keys] = path
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  if (!Object.hasOwn(ROOTS, field)) return visible([field, ...keys].join('.'));
  let name = '';
  let rest: string[] = [];
  for (let key = keys.shift(); key !== undefined; key = keys.shift()) {
    if (['properties', '$defs', 'definitions'].includes(key) && keys.length > 0) {
      name += `${name && '.'}${keys.shift()}`;
      rest = [];
    } else if (key === 'items' || key === 'prefixItems')
      name += `[${/^\d+$/.test(keys[0] ?? '') ? keys.shift() : ''}]`;
    else rest.push(key);
  }
  name = parameter ?? name;
  return visible(`${ROOTS[field]}${name && ` ${name}`}${rest.length > 0 ? ` (${rest.join(' ')})` : ''}`);
}

/** Defaults that the normal form spells out say nothing to a reader. */
const DEFAULTS = new Map<string, string>([
  ['minLength', '0'],
  ['minItems', '0'],
  ['minProperties', '0'],
  ['uniqueItems', 'false'],
  ['additionalProperties', 'true'],
  ['required', '[]'],
  ['properties', '{}'],
]);

function isDefault(key: string, value: unknown): boolean {
  return DEFAULTS.has(key) && DEFAULTS.get(key) === JSON.stringify(value);
}

export function compact(value: unknown): string {
  return visible(JSON.stringify(value, (key, member) => (isDefault(key, member) ? undefined : member)));
}

/** One line for an edit, or none if it only spells out a default. */
export function editLines(style: Style, { path, before, after }: ToolEdit): string[] {
  const key = path.slice(path.lastIndexOf('/') + 1);
  if ([before, after].every((value) => value === undefined || isDefault(key, value))) return [];
  // The normal form writes null for a field that the tool lacks.
  const isField = /^(\/annotations)?\/[^/]*$/.test(path);
  const [old, current] = [before, after].map((value) => (isField ? (value ?? undefined) : value));
  return [`${style.dim(`${placeName(path)}:`)} ${difference(style, old, current)}`];
}

function difference(style: Style, before: unknown, after: unknown): string {
  const isText = (value: unknown) => typeof value === 'string' || value === undefined;
  if (isText(before) && isText(after) && (before || after))
    return wordDiff(style, String(before ?? ''), String(after ?? ''));
  const [old, current] =
    Array.isArray(before) && Array.isArray(after)
      ? memberChanges(before, after)
      : [before, after].map(written);
  return (old ? style.red(`[-${old}-]`) : '') + (current ? style.green(`{+${current}+}`) : '');
}

function written(value: unknown): string {
  return value === undefined ? '' : compact(value);
}

/** Only the members that went and came, unless nothing but their order changed. */
function memberChanges(before: unknown[], after: unknown[]): string[] {
  const [old, current] = [new Set(before.map(compact)), new Set(after.map(compact))];
  const only = (these: Set<string>, those: Set<string>) =>
    [...these].filter((member) => !those.has(member)).join(', ');
  const changes = [only(old, current), only(current, old)];
  return changes.some(Boolean) ? changes : [compact(before), compact(after)];
}
