const [QUOTE, BACKSLASH, RETURN] = [34, 92, 13];
/** No name or id that the guard acts on is as long. */
const LONG_STRING_BYTES = 4096;
/** Beyond so many quotes, parsing the whole line is the quicker way. */
const MOST_QUOTES = 2000;

function isEscaped(line: Buffer, at: number): boolean {
  let before = at;
  while (line[before - 1] === BACKSLASH) before--;
  return (at - before) % 2 === 1;
}

/**
 * A large line with its long strings emptied, which is all that routing it needs and far quicker to parse.
 * Undefined where the whole line has to be read.
 */
export function outlineOf(line: Buffer): string | undefined {
  if (line.length < 4 * LONG_STRING_BYTES || line.subarray(0, -2).includes(RETURN)) return undefined;
  let [outline, copied, opened, quotes] = ['', 0, -1, 0];
  for (let at = line.indexOf(QUOTE); at >= 0; at = line.indexOf(QUOTE, at + 1)) {
    if (++quotes > MOST_QUOTES) return undefined;
    if (opened < 0) opened = at;
    else if (!isEscaped(line, at)) {
      if (at - opened > LONG_STRING_BYTES) {
        outline += line.toString('utf8', copied, opened + 1);
        copied = at;
      }
      opened = -1;
    }
  }
  return copied > 0 && opened < 0 ? outline + line.toString('utf8', copied) : undefined;
}
