const globals = new WeakMap<RegExp, RegExp>();

/** A global copy of a pattern, set to the start. */
export function searcher(pattern: RegExp): RegExp {
  let global = globals.get(pattern);
  if (!global) {
    global = new RegExp(pattern, 'g');
    globals.set(pattern, global);
  }
  global.lastIndex = 0;
  return global;
}

/** What follows the last match of a global pattern. `split` takes many times as long. */
export function afterLast(separator: RegExp, text: string): string {
  let start = 0;
  separator.lastIndex = 0;
  while (separator.test(text)) start = separator.lastIndex;
  return text.slice(start);
}
