import type { Command, Part, Pipeline, Redirect, Script, Word } from './syntax.ts';

const BLANKS = /(?:[ \t]|[\\`^]\n){1,999}/y;
const REDIRECT = /\d{0,3}(?:<<<|<<-?|<>|>\||&?>>|>&|<&|&>|[<>](?!\())/y;
const FUNCTION_HEAD =
  /(?:[fF]unction +([\w:-]{1,80})(?: ?\(([^()\n]{0,200})\))?|([\w:-]{1,80}) ?\(\))\s{0,40}(?=\{)/y;
/** A Makefile doubles the sign. */
const VARIABLE =
  /\$(?:\$(?=[A-Z]{2}))?(?:[eE]nv:|script:|global:)?(\w+|[@*$])|\$\{(?:[eE]nv:)?(\w{1,80})([^{}\n]{0,200})\}|%(\w{1,80})%/y;
const OPENS_BLOCK = /\{(?=\s)/y;
/** PowerShell needs no space before a parenthesis. */
const EVALUATES = /(?:iex|invoke-expression)(?=\()/iy;
const TABLE = /@\{(?=\s{0,80}['"]?[\w-]{1,40}['"]? {0,40}=)/y;
const PLAIN = /[^\s;&|<>()'"`$\\%]+/y;
const PLAIN_IN_QUOTES = /[^"`$\\%]+/y;
const ESCAPE = /\\x([\da-f]{2})|\\([0-7]{3})|\\n/gi;
const MAX_NESTING = 60;

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, hex, octal) =>
    hex || octal ? String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)) : '\n',
  );
}

function expansionOf(written: string): Part {
  return written.startsWith('$(')
    ? { line: written.slice(2, -1), written }
    : { variable: written.replace(/\W/g, ''), written };
}

/** `while read a; do …; done < input`: what is written at the end of a loop is read at its start. */
function feedLoop(open: Command[], command: Command): void {
  const first = command.words[0]?.[0];
  const keyword = first === 'do' ? command.words[1]?.[0] : first;
  if (keyword === 'while' || keyword === 'until' || keyword === 'for') open.push(command);
  const start = first === 'done' ? open.pop() : undefined;
  if (start && command.redirects[0]?.operator === '<')
    start.redirects.push(...command.redirects.splice(0, 1));
}

/** The body of a here-document. A variable that the script did not set stays as it is written. */
function withVariables(body: string): Word {
  // Joining parts cuts a long text short.
  if (body.length > 2000) return [body];
  return body
    .split(/((?<!\\)\$(?:\w+|\{\w+\}|\([^()\n]{1,200}\)))/)
    .map((piece, index) => (index % 2 === 0 ? piece : expansionOf(piece)));
}

/**
 * Splits shell text into commands and words in one pass. It accepts anything, since it is also given
 * fragments from documents, PowerShell and batch files, whose words and pipes are much alike.
 */
export function parseShell(text: string): Script {
  return new Parser(text).script('');
}

class Parser {
  readonly #text: string;
  readonly #hasBraces: boolean;
  #at = 0;
  #nesting = 0;
  #hereDocuments: Redirect[] = [];
  readonly #quotedDocuments = new Set<Redirect>();

  constructor(text: string) {
    this.#text = text;
    this.#hasBraces = text.includes('{');
  }

  script(closer: string): Script {
    if (++this.#nesting > MAX_NESTING) throw new RangeError('Shell text is nested too deeply.');
    const script: Script = [];
    let pipeline: Pipeline = [];
    let piped = false;
    const loops: Command[] = [];
    // The braces of PowerShell's `if (…) { … }` only part commands.
    let blocks = 0;
    while (this.#at < this.#text.length) {
      this.#skip(BLANKS);
      const char = this.#text.charAt(this.#at);
      if (char === '}' && (blocks > 0 || closer !== '}')) {
        this.#at++;
        blocks = Math.max(0, blocks - 1);
      } else if (char === '' || ';&|)\n'.includes(char) || char === closer) {
        this.#at++;
        if (char === closer) break;
        if (char === '\n') this.#readHereDocuments();
        else if (char === '|') piped = !piped;
      } else if (char === '#') this.#at = this.#lineEnd();
      else {
        if (!piped || pipeline.length === 0) {
          pipeline = [];
          script.push(pipeline);
        }
        const command = this.#command(closer);
        pipeline.push(command);
        feedLoop(loops, command);
        if (this.#hasBraces && this.#skip(OPENS_BLOCK)) blocks++;
        piped = false;
      }
    }
    this.#nesting--;
    return script;
  }

  #command(closer: string): Command {
    const command: Command = { at: this.#at, end: this.#at, words: [], redirects: [] };
    const head = this.#hasBraces ? this.#take(FUNCTION_HEAD) : null;
    if (head) command.words.push([head[1] ?? head[3] ?? '']);
    if (head?.[2]) command.parameters = head[2].match(/(?<=\$)\w+/g) ?? [];
    const evaluates = !head && this.#take(EVALUATES);
    if (evaluates) command.words.push([evaluates[0]]);
    const opener = evaluates ? '' : this.#text[this.#at];
    if (opener === '(' || opener === '{') {
      const start = this.#at++;
      const script = this.script(opener === '(' ? ')' : '}');
      // PowerShell calls methods on a group: `(New-Object …).DownloadString(…)`.
      if (this.#text[this.#at] === '.' && this.#text[start] === '(')
        command.words.push([{ script, asFile: false }, ...this.#word(closer)]);
      else command.group = script;
    }
    for (command.end = this.#at; ; command.end = this.#at) {
      this.#skip(BLANKS);
      const operator = this.#take(REDIRECT)?.[0];
      if (operator) {
        this.#skip(BLANKS);
        const isQuoted = /['"\\]/.test(this.#text.charAt(this.#at));
        const redirect = { operator, target: this.#word(closer) };
        if (isQuoted) this.#quotedDocuments.add(redirect);
        command.redirects.push(redirect);
        if (/^<<-?$/.test(operator)) this.#hereDocuments.push(redirect);
        continue;
      }
      const char = this.#text.charAt(this.#at);
      if (char === '' || ';&|)\n#'.includes(char) || (char === closer && char === '`')) return command;
      if (command.group && command.at < this.#at) return command;
      if (
        command.words.length > 0 &&
        '{}'.includes(char) &&
        /^.(?:[\s;)]|$)/.test(this.#text.slice(this.#at, this.#at + 2))
      )
        return command;
      const start = this.#at;
      command.words.push(this.#word(closer));
      if (this.#at === start) this.#at++;
    }
  }

  #word(closer: string): Word {
    const word: Word = [];
    if (this.#hasBraces && this.#skip(TABLE))
      return [{ script: this.script('}'), asFile: false, table: true }];
    for (;;) {
      const start = this.#at;
      if (this.#skip(PLAIN)) word.push(this.#text.slice(start, this.#at));
      const char = this.#text.charAt(this.#at);
      if (char === ' ' || char === '\n') return word;
      if (char === '(' || ('<>'.includes(char) && this.#text[this.#at + 1] === '(')) {
        this.#at += char === '(' ? 1 : 2;
        word.push({ script: this.script(')'), asFile: char !== '(', bare: char === '(' });
      } else if (char === "'") word.push(this.#singleQuoted());
      else if (char === '"') {
        this.#at++;
        this.#expandable(word, '"');
      } else if (this.#text.startsWith("$'", this.#at)) {
        this.#at++;
        word.push(unescaped(this.#singleQuoted()));
      } else if (
        char === '' ||
        (char === '`' && (closer === '`' || this.#text[this.#at + 1] === '\n')) ||
        !'`$\\%'.includes(char)
      )
        return word;
      else this.#special(word);
    }
  }

  #singleQuoted(): string {
    const start = ++this.#at;
    const close = this.#text.indexOf("'", start);
    // An apostrophe in a sentence opens no quotation.
    if (close === -1 || /^[a-z]'(?:s|t|re|ll|ve|d|m) /i.test(this.#text.slice(start - 2, start + 4)))
      return "'";
    this.#at = close + 1;
    return this.#text.slice(start, close);
  }

  #expandable(word: Word, closer: string): void {
    word.push('');
    while (this.#at < this.#text.length) {
      const plain = this.#take(PLAIN_IN_QUOTES);
      if (plain) word.push(plain[0]);
      else if (this.#text[this.#at] !== closer) this.#special(word);
      else break;
    }
    this.#at++;
  }

  #special(word: Word): void {
    const variable = this.#take(VARIABLE);
    if (variable) {
      const fallback = /^:?[-=]([^$]+)/.exec(variable[3] ?? '')?.[1];
      const written = variable[4]?.length === 1 ? variable[0] : undefined;
      word.push(fallback ?? { variable: variable[1] ?? variable[2] ?? variable[4] ?? '', written });
      return;
    }
    const char = this.#text.charAt(this.#at++);
    const next = this.#text.charAt(this.#at);
    if (char === '`') word.push({ script: this.script('`'), asFile: false });
    else if (char === '$' && next === '(') {
      this.#at++;
      word.push({ script: this.script(')'), asFile: false });
    } else if (char === '\\' && !/[\w.]/.test(next) && !this.#endsDrive()) {
      this.#at++;
      if (next !== '\n') word.push(next);
    } else word.push(char);
  }

  /** In PowerShell `"C:\"` is a whole string. */
  #endsDrive(): boolean {
    return /^"[a-z]:\\"$/i.test(this.#text.slice(this.#at - 4, this.#at + 1));
  }

  #readHereDocuments(): void {
    for (const redirect of this.#hereDocuments.splice(0)) {
      const delimiter = redirect.target.join('');
      const start = this.#at;
      let end = this.#text.length;
      while (this.#at < this.#text.length && end === this.#text.length) {
        const lineEnd = this.#lineEnd();
        if (this.#text.slice(this.#at, lineEnd).trim() === delimiter) end = this.#at;
        this.#at = lineEnd + 1;
      }
      const body = this.#text.slice(start, end);
      const isQuoted = this.#quotedDocuments.has(redirect) || end === this.#text.length;
      redirect.target = isQuoted ? [body] : withVariables(body);
      // `$((1 << 2))` has no body: what follows it is still commands.
      if (end === this.#text.length) redirect.operator = 'unclosed';
    }
  }

  #lineEnd(): number {
    const end = this.#text.indexOf('\n', this.#at);
    return end === -1 ? this.#text.length : end;
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    if (!pattern.test(this.#text)) return false;
    this.#at = pattern.lastIndex;
    return true;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }
}
