/** `1 server`, `1,200 servers`. */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  // toLocaleString would load ICU data, which a cold start can feel.
  return `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${n === 1 ? noun : plural}`;
}
