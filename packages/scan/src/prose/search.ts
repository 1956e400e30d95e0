const globals = new WeakMap<RegExp, RegExp>();

const GROUP_END = /\\.|\[(?:\\.|[^\]\\])*\]|(\)(?:[?*+]|\{[\d,]+\})?\??)/g;

/**
 * V8 compiles what follows a group again for each way through the group, which for a wording takes far longer than
 * all its searches. An empty lookahead joins the ways, and matches everywhere.
 */
function quickToCompile(source: string): string {
  return source.replace(GROUP_END, (part, isEnd) => (isEnd ? `${part}(?=)` : part));
}

/** A global copy of a pattern, set to the start. */
export function searcher(pattern: RegExp): RegExp {
  let global = globals.get(pattern);
  if (!global) {
    global = new RegExp(quickToCompile(pattern.source), 'g');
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
