import { sha256Hex } from '#sha256';

/** RFC 8785 text of a JSON value. As in `JSON.stringify`, members that are `undefined` are left out. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  const object = value as Record<string, unknown>;
  let text = '';
  for (const key of Object.keys(object).sort()) {
    if (object[key] === undefined) continue;
    text += `${text && ','}${JSON.stringify(key)}:${canonicalJson(object[key])}`;
  }
  return `{${text}}`;
}

/** `sha256:<hex>` of bytes, or of a string's UTF-8. */
export function sha256(data: string | Uint8Array): string {
  return `sha256:${sha256Hex(data)}`;
}

/** `sha256:<hex>` of a JSON value's RFC 8785 text. */
export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}
