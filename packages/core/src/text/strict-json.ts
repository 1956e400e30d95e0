/** What makes a JSON text mean different things to different readers, or too deep to read. */
export interface JsonFault {
  kind: 'repeated_key' | 'too_deep';
  /** The keys and indexes that lead to it. */
  path: (string | number)[];
  offset: number;
}

/** An open container: the current key and those before it, or the current index. */
type Frame = { keys: Set<string>; at: string } | { keys?: undefined; at: number };

/**
 * What `JSON.parse` lets through and a strict reader must not. It builds nothing, so call it first.
 *
 * @example findJsonFault('{"a": 1, "a": 2}') // { kind: 'repeated_key', path: ['a'], offset: 9 }
 */
export function findJsonFault(text: string, maxDepth = Number.POSITIVE_INFINITY): JsonFault | undefined {
  const frames: Frame[] = [];
  const fault = (kind: JsonFault['kind'], offset: number) => ({
    kind,
    offset,
    path: frames.map(({ at }) => at),
  });
  let frame: Frame | undefined;
  let expectsKey = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') {
      const start = index;
      index = closingQuote(text, start);
      if (!expectsKey || !frame?.keys) continue;
      const written = text.slice(start + 1, index);
      frame.at = written.includes('\\') ? unescaped(written) : written;
      if (frame.keys.has(frame.at)) return fault('repeated_key', start);
      frame.keys.add(frame.at);
      expectsKey = false;
    } else if (char === '{' || char === '[') {
      if (frames.length >= maxDepth) return fault('too_deep', index);
      frame = char === '{' ? { keys: new Set(), at: '' } : { at: 0 };
      frames.push(frame);
      expectsKey = true;
    } else if (char === '}' || char === ']') {
      frames.pop();
      frame = frames.at(-1);
      expectsKey = false;
    } else if (char === ',') {
      if (frame && !frame.keys) frame.at++;
      expectsKey = true;
    }
  }
  return undefined;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function unescaped(key: string): string {
  try {
    return JSON.parse(`"${key}"`);
  } catch {
    // Parsing the whole text reports it, with its true position.
    return key;
  }
}
