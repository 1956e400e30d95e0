import { checkDepth } from '@census/contract/schemas';
import { CensusError, decodeText } from '@census/core';
import type { AppContext } from './area.ts';

/** The whole body, once. Throws `payload_too_large` or `request_timeout`, whether or not a length was declared. */
export function readBytes(c: AppContext, maxBytes: number): Promise<Buffer> {
  const { incoming, outgoing } = c.env;
  const { bodyTimeoutMs } = c.var.services.settings;
  const tooLarge = () =>
    new CensusError('payload_too_large', `The body is over ${maxBytes} bytes.`, {
      details: { limit: maxBytes },
    });
  const cutOff = () => new CensusError('invalid_request', 'The body ended early.');

  return new Promise((resolve, reject) => {
    if (Number(incoming.headers['content-length']) > maxBytes) return reject(tooLarge());
    if (incoming.destroyed) return reject(cutOff());
    const chunks: Buffer[] = [];
    let size = 0;

    const finish = (error?: CensusError) => {
      clearTimeout(timer);
      incoming.off('data', onData).off('end', finish).off('close', onClose);
      if (error) reject(error);
      else resolve(Buffer.concat(chunks, size));
    };
    const onData = (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) finish(tooLarge());
      else chunks.push(chunk);
    };
    const onClose = () => finish(cutOff());
    const timer = setTimeout(() => {
      outgoing.setHeader('connection', 'close');
      finish(new CensusError('request_timeout', `The body did not arrive within ${bodyTimeoutMs / 1000} s.`));
    }, bodyTimeoutMs);
    incoming.on('data', onData).on('end', finish).on('close', onClose);
  });
}

/** The body as UTF-8 text. Throws `invalid_encoding` too. */
export async function readText(c: AppContext, maxBytes: number): Promise<string> {
  const bytes = await readBytes(c, maxBytes);
  try {
    return decodeText(bytes, { fatal: true });
  } catch {
    throw new CensusError('invalid_encoding', 'The body is not UTF-8 text.');
  }
}

/** The body as JSON that is shallow enough for recursive code. Throws `invalid_json` too. */
export async function readJson(c: AppContext, maxBytes: number): Promise<unknown> {
  return parseJson(await readText(c, maxBytes));
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text.
    throw new CensusError('invalid_json', 'The body is not valid JSON.');
  }
  checkDepth(value);
  return value;
}

/** The media type in lower case, without parameters. */
export function mediaTypeOf(c: AppContext): string {
  return (c.env.incoming.headers['content-type'] ?? '').replace(/;.*/s, '').trim().toLowerCase();
}
