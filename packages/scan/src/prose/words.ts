const ENDING = '(?:e|e?s|e?d|ing|y|ie[sd]|[bdglmnprt](?:ed|ing))?';

/**
 * Words that can stand for one another, in any inflection, from a list with commas between.
 * The first word of a phrase inflects; irregular forms are listed.
 */
export function words(list: string): RegExp {
  const entries = list.split(/,\s+/).map((phrase) => {
    const [first = '', ...rest] = phrase.split(' ');
    const stem = first.length > 3 ? first.replace(/e$|(?<![aeo])y$/, '') : first;
    return { stem, tail: rest.map((word) => ` ${word}`).join('') };
  });
  const single = entries.filter(({ tail }) => !tail).map(({ stem }) => stem);
  const phrases = entries.filter(({ tail }) => tail).map(({ stem, tail }) => `${stem}\\w{0,4}${tail}|`);
  return new RegExp(`\\b(?:${phrases.join('')}(?:${single.join('|')})${ENDING})\\b`);
}
