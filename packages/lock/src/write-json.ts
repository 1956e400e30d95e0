import { printableJson } from '@census/core';

const WIDTH = 100;

export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Indented JSON in one fixed order: the `leading` keys as listed, then the others sorted. */
export function writeJson(value: unknown, leading: string[], indent = ''): string {
  if (typeof value !== 'object' || value === null) return printableJson(value);
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string) =>
    lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => writeJson(item, leading, inner));
    const line = value.every((item) => typeof item !== 'object') ? `[${items.join(', ')}]` : null;
    return line !== null && indent.length + line.length <= WIDTH ? line : block('[', items, ']');
  }
  const rank = (key: string) => (leading.includes(key) ? leading.indexOf(key) : leading.length);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b) || byCodeUnit(a, b))
    .map(([key, member]) => `${printableJson(key)}: ${writeJson(member, leading, inner)}`);
  return block('{', members, '}');
}
