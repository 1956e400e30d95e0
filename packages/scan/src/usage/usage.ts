import { decode, isBinary } from '../files/decode.ts';
import { languageOfFile } from '../files/languages.ts';
import { executes, follows, type Mention, mentionAt, namesOf, obeys, runs, starts } from './mentions.ts';
import { isManifest, type Role, roleOf } from './role.ts';

type Question = (mention: Mention) => boolean;

/** What a file is for, and what the files around it do with it. The questions are answered only when asked. */
export interface Usage {
  role?: Role | undefined;
  /** Another file starts it, loads it as code, or tells the agent to. */
  isRun(): boolean;
  /** Another file hands its lines or its values to a shell. */
  isExecuted(): boolean;
  /** Another file tells the agent to carry out what it shows. */
  isObeyed(): boolean;
  /** Another file tells the agent to read it, or to take its instructions from it. */
  isFollowed(): boolean;
  /** Another file names it in a way that answers this question with yes. */
  isNamed(question: Question): boolean;
}

/** A file that is scanned alone, or outside any skill or package, has its full weight. */
export const ON_ITS_OWN: Usage = {
  isRun: () => true,
  isExecuted: () => false,
  isObeyed: () => false,
  isFollowed: () => false,
  isNamed: () => false,
};

interface File {
  path: string;
  bytes: Uint8Array;
}

/** Characters searched for names in one scan. Past it, every file counts as run. */
const MAX_SEARCHED = 400_000_000;
/** Judging the sentences around a name takes as long as searching this many characters. */
const COST_OF_PROSE = 10_000;
const MAX_MENTIONS = 200;
const MAX_CHAIN = 8;

const slashed = (path: string) => path.replaceAll('\\', '/');
const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);

/** Works out the usage of the files of one scan. */
export class Usages {
  /** The files of each skill or package, by its folder. */
  readonly #families = new Map<string, File[]>();
  readonly #texts = new Map<File, string>();
  readonly #answers = new Map<Question, Map<File, boolean>>();
  #searched = 0;

  constructor(files: readonly File[]) {
    for (const { path } of files)
      if (isManifest(slashed(path))) this.#families.set(folderOf(slashed(path)), []);
    for (const file of files) for (const root of this.#rootsOf(file)) this.#families.get(root)?.push(file);
  }

  of(file: File): Usage {
    const [root] = this.#rootsOf(file);
    if (root === undefined) return ON_ITS_OWN;
    return {
      role: this.#roleOf(file),
      isRun: () => this.#ask(runs, file),
      isExecuted: () => this.#ask(executes, file),
      isObeyed: () => this.#ask(obeys, file),
      isFollowed: () => this.#ask(follows, file),
      isNamed: (question) => this.#ask(question, file),
    };
  }

  /** The nearest first. */
  #rootsOf({ path }: File): string[] {
    const roots: string[] = [];
    for (let folder = folderOf(slashed(path)); ; folder = folder.length > 1 ? folderOf(folder) : '') {
      if (this.#families.has(folder)) roots.push(folder);
      if (folder === '' || roots.length >= MAX_CHAIN) return roots;
    }
  }

  #roleOf(file: File): Role | undefined {
    return roleOf(slashed(file.path).slice(this.#rootsOf(file)[0]?.length));
  }

  #ask(question: Question, file: File, depth = 0): boolean {
    const answers = this.#answers.get(question) ?? new Map<File, boolean>();
    this.#answers.set(question, answers);
    const known = answers.get(file);
    if (known !== undefined) return known;
    if (depth > MAX_CHAIN) return true;
    // Two samples that only name each other are not run for that.
    answers.set(file, false);
    const roots = this.#rootsOf(file);
    const answer = (this.#families.get(roots.at(-1) ?? '') ?? []).some(
      (other) => other !== file && this.#does(other, question, file, depth),
    );
    if (answer || depth === 0) answers.set(file, answer);
    else answers.delete(file);
    return answer;
  }

  #does(other: File, question: Question, file: File, depth: number): boolean {
    if (this.#searched > MAX_SEARCHED) return question === runs || question === starts;
    const text = this.#textOf(other);
    const name = slashed(other.path).split('/').at(-1)?.toLowerCase() ?? '';
    const isCode = (languageOfFile(other.path, name) ?? 'markdown') !== 'markdown' || text.startsWith('#!');
    const inner = slashed(file.path).slice(this.#rootsOf(file)[0]?.length).toLowerCase();
    let mentions = 0;
    for (const word of namesOf(inner, isCode)) {
      this.#searched += text.length + 1000;
      for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length)) {
        this.#searched += 100;
        const mention = mentionAt(text, at, word, inner, isCode);
        if (!mention) continue;
        if (!isCode) this.#searched += COST_OF_PROSE;
        if (++mentions <= MAX_MENTIONS && !question(mention)) continue;
        // Code has its effect only if it is run itself. An agent acts on any page that it reads.
        return !isCode || this.#roleOf(other) === undefined || this.#ask(runs, other, depth + 1);
      }
    }
    return false;
  }

  #textOf(file: File): string {
    let text = this.#texts.get(file);
    if (text === undefined) {
      text = isBinary(decode(file.bytes.subarray(0, 2048))) ? '' : slashed(decode(file.bytes)).toLowerCase();
      this.#texts.set(file, text);
    }
    return text;
  }
}
