interface Search {
  /** A global copy of the pattern, made when it is first run. */
  global?: RegExp;
  hint?: RegExp;
  /** Several roles ask the same sentence for the same pattern. */
  lastText?: string;
  lastFound?: boolean;
}

const searches = new WeakMap<RegExp, Search>();

function searchOf(pattern: RegExp): Search {
  let search = searches.get(pattern);
  if (!search) {
    search = { global: undefined, hint: undefined, lastText: undefined, lastFound: false };
    searches.set(pattern, search);
  }
  return search;
}

function globalOf(search: Search, pattern: RegExp): RegExp {
  search.global ??= new RegExp(pattern, 'g');
  search.global.lastIndex = 0;
  return search.global;
}

/** Gives a large pattern a small one that every match contains. A text without the hint is spared the pattern. */
export function hinted(hint: RegExp, large: RegExp): RegExp {
  searchOf(large).hint = hint;
  return large;
}

/** A global copy of a pattern, set to the start. */
export function searcher(pattern: RegExp): RegExp {
  return globalOf(searchOf(pattern), pattern);
}

export function isFound(pattern: RegExp, text: string): boolean {
  const search = searchOf(pattern);
  if (search.lastText !== text) {
    search.lastFound = (!search.hint || isFound(search.hint, text)) && globalOf(search, pattern).test(text);
    search.lastText = text;
  }
  return search.lastFound === true;
}

/** What follows the last match of a global pattern. `split` takes many times as long. */
export function afterLast(separator: RegExp, text: string): string {
  let start = 0;
  separator.lastIndex = 0;
  while (separator.test(text)) start = separator.lastIndex;
  return text.slice(start);
}
