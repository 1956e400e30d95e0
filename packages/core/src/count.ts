/** `1 server`, `1,200 servers`. */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  // toLocaleString would load ICU data, which a cold start can feel.
  return `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${n === 1 ? noun : plural}`;
}

/** The first few, as in `a, b and 3 more`. @internal */
export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
