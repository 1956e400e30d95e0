import { CensusError } from '@census/core';
import { MAX_DEPTH, MAX_VALUES, tooDeep, tooLarge } from '../limits.ts';
import { hintFor } from './hints.ts';
import { type Member, type Node, once, type Parser } from './node.ts';
import { createLocator } from './positions.ts';

// A library would build every value of a 24 MB `.claude.json`. This reader checks all of the text, but builds
// only the upper levels, and reads a deeper value again when it is asked for.
const EAGER_LEVELS = 3;

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in strings
const STRING_PART = /[^"\\\0-\x08\n-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x08\n-\x1f]*){0,500}/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const LINE_COMMENT = /\/\/[^\r\n]*/y;

/** By the character that was not expected. */
const HINTS: Record<string, string> = {
  '': ' The file ends here.',
  '#': ' A comment starts with //, not #.',
  "'": ' Text needs double quotes, not single ones.',
};

/** JSON with comments and trailing commas. */
export const parseJson: Parser = (text) => new JsonReader(text).readDocument();

class JsonReader {
  private position = 0;
  private built = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  readDocument(): Node | undefined {
    if (this.peek() === '') return undefined;
    const root = this.readValue(0, EAGER_LEVELS);
    if (this.peek() !== '') this.expected('the end of the file');
    return root;
  }

  private readValue(depth: number, levels: number): Node {
    if (++this.built > MAX_VALUES) throw tooLarge(`it holds over ${MAX_VALUES} values`);
    const char = this.peek();
    const offset = this.position;
    if (char !== '{' && char !== '[') {
      this.skipValue(depth);
      const length = this.position - offset;
      return { type: 'scalar', offset, length, value: this.scalarAt(offset) };
    }
    const read = levels > 0 ? this.readChildren(depth, levels - 1) : this.skipValue(depth);
    const length = this.position - offset;
    const children = once(() => {
      this.position = offset;
      return read ?? this.readChildren(depth, 0);
    });
    return char === '{'
      ? { type: 'object', offset, length, members: children }
      : { type: 'array', offset, length, items: once(() => children().map(({ value }) => value)) };
  }

  private readChildren(depth: number, levels: number): Member[] {
    const members: Member[] = [];
    const closer = this.open(depth);
    while (!this.closes(closer)) {
      const offset = this.position;
      if (closer === '}') this.skipKey();
      const length = this.position - offset;
      const key = closer === '}' ? String(this.scalarAt(offset)) : '';
      if (closer === '}') this.skipColon();
      members.push({ key, offset, length, value: this.readValue(depth + 1, levels) });
      this.skipComma(closer);
    }
    return members;
  }

  private skipValue(depth: number): undefined {
    const char = this.peek();
    if (char === '"') {
      this.skipString();
    } else if (char === '{' || char === '[') {
      const closer = this.open(depth);
      while (!this.closes(closer)) {
        if (closer === '}') {
          this.skipKey();
          this.skipColon();
        }
        this.skipValue(depth + 1);
        this.skipComma(closer);
      }
    } else if (!this.skip(LITERAL)) {
      this.expected('a value');
    }
  }

  private open(depth: number): string {
    if (depth >= MAX_DEPTH) throw tooDeep(createLocator(this.text)(this.position));
    return this.text[this.position++] === '{' ? '}' : ']';
  }

  private closes(closer: string): boolean {
    if (this.peek() !== closer) return false;
    this.position += 1;
    return true;
  }

  private skipKey(): void {
    if (this.peek() !== '"') this.expected('a name in double quotes, or }');
    this.skipString();
  }

  private skipColon(): void {
    if (!this.closes(':')) this.expected('a colon');
  }

  private skipComma(closer: string): void {
    if (!this.closes(',') && this.peek() !== closer) this.expected(`a comma or ${closer}`);
  }

  private skipString(): void {
    const start = this.position++;
    for (;;) {
      const before = this.position;
      this.skip(STRING_PART);
      if (this.text[this.position] === '"') break;
      if (this.position > before) continue;
      if (this.text[this.position] === '\\')
        this.fail('Unknown escape. In a Windows path, double each backslash.');
      this.position = start;
      this.fail('This text has no closing quote on its line, or holds a control character.');
    }
    this.position += 1;
  }

  private scalarAt(offset: number): string | number | boolean | null {
    const source = this.text.slice(offset, this.position);
    const isPlainString = source.startsWith('"') && !source.includes('\\');
    return isPlainString ? source.slice(1, -1) : JSON.parse(source.replaceAll('\t', '\\t'));
  }

  /** The next character that is neither space nor comment; empty at the end. */
  private peek(): string {
    for (;;) {
      const code = this.text.charCodeAt(this.position);
      const char = this.text.charAt(this.position);
      if (code === 32 || code === 10 || code === 13 || code === 9 || (code > 127 && /\s/.test(char)))
        this.position += 1;
      else if (char !== '/' || !this.skipComment()) return char;
    }
  }

  private skipComment(): boolean {
    if (this.text[this.position + 1] !== '*') return this.skip(LINE_COMMENT);
    const end = this.text.indexOf('*/', this.position + 2);
    if (end < 0) this.fail('This comment is never closed.');
    this.position = end + 2;
    return true;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    const found = pattern.test(this.text);
    if (found) this.position = pattern.lastIndex;
    return found;
  }

  private expected(what: string): never {
    const { line } = createLocator(this.text)(this.position);
    this.fail(`Expected ${what}.${HINTS[this.text.charAt(this.position)] ?? hintFor(this.text, line)}`);
  }

  /** Messages never quote the text, which may be a secret. */
  private fail(cause: string): never {
    throw new CensusError(
      'invalid_json',
      `Not valid JSON. ${cause}`,
      createLocator(this.text)(this.position),
    );
  }
}
