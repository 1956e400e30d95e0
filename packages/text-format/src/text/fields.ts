import { CensusError } from '@census/core';
import { decodeValue } from './escape.ts';

export function invalidText(problem: string, line: number, column = 1): CensusError {
  return new CensusError('invalid_audit_text', `Line ${line} of the audit text: ${problem}.`, {
    line,
    column,
  });
}

interface Field {
  raw: string;
  line: number;
  column: number;
}

/** The `key=value` pairs of some lines. Keys that nobody asks for are ignored, since later revisions add some. */
export class Fields {
  readonly #fields = new Map<string, Field>();
  readonly #firstLine: number;

  constructor(lines: string[], firstLine: number) {
    this.#firstLine = firstLine;
    for (const [index, text] of lines.entries()) this.#read(text, firstLine + index);
  }

  #read(text: string, line: number): void {
    let column = 1;
    for (const pair of text.split(' ')) {
      const equals = pair.indexOf('=');
      if (equals < 1) throw invalidText('expected key=value', line, column);
      const key = pair.slice(0, equals);
      if (this.#fields.has(key)) throw invalidText('a key is given twice', line, column);
      this.#fields.set(key, { raw: pair.slice(equals + 1), line, column });
      column += pair.length + 1;
    }
  }

  #convert<T>(key: string, expected: string, convert: (raw: string) => T | null | undefined): T {
    const field = this.#fields.get(key);
    if (!field) throw invalidText(`${key} is missing`, this.#firstLine);
    const value = convert(field.raw);
    if (value === null || value === undefined) {
      throw invalidText(`${key} must be ${expected}`, field.line, field.column);
    }
    return value;
  }

  has(key: string): boolean {
    return this.#fields.has(key);
  }

  text(key: string): string {
    return this.#convert(key, 'percent-encoded UTF-8', decodeValue);
  }

  list(key: string): string[] {
    return this.#convert(key, 'a percent-encoded list', (raw) => {
      const items = raw === '' ? [] : raw.split(',').map(decodeValue);
      return items.every((item): item is string => Boolean(item)) ? items : null;
    });
  }

  number(key: string): number {
    return this.#convert(key, 'a whole number', (raw) => (/^\d{1,15}$/.test(raw) ? Number(raw) : null));
  }

  oneOf<T extends string>(key: string, choices: readonly T[]): T {
    return this.#convert(key, choices.join(' or '), (raw) => choices.find((choice) => choice === raw));
  }
}
