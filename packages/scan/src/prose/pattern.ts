/**
 * Builds a pattern from parts. Line breaks and indentation in the template are layout, and ` …N ` stands for
 * up to N characters between two words. Every gap is bounded, and so is a sentence: no pattern is quadratic.
 */
export function pattern(template: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp {
  const sources = parts.map((part) => `(?:${typeof part === 'string' ? part : part.source})`);
  const source = String.raw(template, ...sources)
    .replace(/\n */g, '')
    // Bundlers write non-ASCII characters of a template as escapes.
    .replace(/ (?:…|\\u2026)(\d+) /g, '(?![a-z]).{0,$1}?(?<![a-z])');
  return new RegExp(source);
}
