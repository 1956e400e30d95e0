function wholeJson(chunks: Buffer[]): string | null {
  try {
    if (!chunks.at(-1)?.subarray(-4).includes('}')) return null;
    const text = Buffer.concat(chunks).toString();
    JSON.parse(text);
    return text;
  } catch {
    return null;
  }
}

/** The JSON on stdin, as soon as it is whole: a client may leave the pipe open. */
export function readPayload(): Promise<string> {
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) => {
    process.stdin.on('error', reject).on('end', () => resolve(Buffer.concat(chunks).toString()));
    process.stdin.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      const text = wholeJson(chunks);
      if (text !== null) resolve(text);
    });
  });
}
