// Tool names are never split, since aliases and tools may both hold the separator.
// Each alias is encoded as the client would, and tried as a prefix.

/** The alias as written, and with each kind of forbidden character replaced. */
export function spellings(alias: string, ...forbidden: RegExp[]): string[] {
  // Clients differ on whether a character beyond 16 bits counts as one or as two.
  const replaced = forbidden.flatMap((pattern) => [
    alias.replace(pattern, '_'),
    alias.replace(pattern, (char) => '_'.repeat(char.length)),
  ]);
  return [alias, ...replaced];
}

export const NOT_WORD_OR_DASH = /[^\w-]/gu;

/** Does the text consist of these pieces in order, with anything between them? */
export function fitsPieces(pieces: string[], text: string): boolean {
  const [first = '', ...rest] = pieces;
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** A command line or URL without the quoting, spacing and case in which two spellings of it may differ. */
export function flatten(text: string): string {
  return text.replace(/["']/g, '').replace(/\s+/g, ' ').trim().replace(/\/$/, '').toLowerCase();
}

/** What follows the first of these prefixes that fits. */
export function afterPrefix(text: string, prefixes: string[]): string | undefined {
  const prefix = prefixes.find((each) => text.startsWith(each));
  return prefix === undefined ? undefined : text.slice(prefix.length);
}

/** Each client replaces other characters of a tool's name, and some trim or collapse them. */
export function isSameTool(listed: string, called: string): boolean {
  const fold = (name: string) => name.replace(/[^A-Za-z0-9]+/g, '_').replace(/^_|_$/g, '');
  return fold(listed) === fold(called);
}
