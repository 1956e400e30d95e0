/** `*` stands for any run of characters. Each piece is looked for once, so nothing backtracks. */
export function matchesGlob(glob: string, text: string): boolean {
  const pieces = glob.split('*');
  const first = pieces.shift() ?? '';
  const last = pieces.pop();
  if (last === undefined) return text === glob;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

/** A private scope as census.toml writes it (`@acme`, `pypi:acme-*`), as a glob over package subjects. */
export function scopePattern(scope: string): string {
  const glob = scope.toLowerCase().replace(/^(?:npm:)?(@[\w.-]+)(?:\/\*)?$/, 'npm:$1/*');
  return glob.startsWith('pypi:') ? glob.replace(/[-_.]+/g, '-') : glob;
}
