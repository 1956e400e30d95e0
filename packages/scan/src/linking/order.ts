import { Locator } from './locate.ts';

const SCRIPT = /\.(?:[cm]?[jt]sx?|py|(?:ba|z)?sh|ps1|bat|cmd)$|(?:^|[\\/])[^.\\/]*$/i;

const isScript = ({ path }: { path: string }) => SCRIPT.test(path.slice(-80)) && !path.endsWith('setup.py');

/** Hands out manifests before scripts, so that it is known of a script whether installing starts it. */
export class ReadingOrder<File extends { path: string }> {
  readonly #files: readonly File[];
  readonly #started = new Set<File>();
  readonly #urgent: File[] = [];
  #locator: Locator<File> | undefined;

  constructor(files: readonly File[]) {
    this.#files = files;
  }

  /** Notes the files that `starter` runs at install time. */
  start(starter: File, names: Iterable<string>): void {
    for (const name of names) {
      this.#locator ??= new Locator(this.#files);
      const file = this.#locator.relative(starter, name);
      if (!file || !isScript(file) || this.#started.has(file)) continue;
      this.#started.add(file);
      this.#urgent.push(file);
    }
  }

  isStarted(file: File): boolean {
    return this.#started.has(file);
  }

  *[Symbol.iterator](): Iterator<File> {
    yield* this.#files.filter((file) => !isScript(file));
    // The list grows as a started script starts another.
    yield* this.#urgent;
    const done = new Set(this.#urgent);
    yield* this.#files.filter((file) => isScript(file) && !done.has(file));
  }
}
