import type { SourceFile } from '../files/classify.ts';
import type { Expression } from '../flow/tree.ts';
import type { Analysis } from '../reading/analyse.ts';

/** A larger file is a bundle, which holds its helpers itself. */
const MAX_MODULE = 1024 * 1024;
/** The trees of a batch are in memory together. */
const MAX_BATCH = 4 * 1024 * 1024;

export interface Parsed {
  file: SourceFile;
  analysis: Analysis;
  program: Expression;
}

/** Holds analysed modules back until their neighbours are there, and values can be followed between them. */
export class Batch {
  #waiting: (Parsed & { done(): void })[] = [];
  #size = 0;

  /** Calls `done` once nothing more will be added to the analysis. */
  async add(file: SourceFile, analysis: Analysis, done: () => void): Promise<void> {
    const { program } = analysis;
    if (!program || file.text.length > MAX_MODULE) return done();
    if (this.#size + file.text.length > MAX_BATCH) await this.finish();
    this.#size += file.text.length;
    this.#waiting.push({ file, analysis, program, done });
  }

  async finish(): Promise<void> {
    const modules = this.#waiting;
    this.#waiting = [];
    this.#size = 0;
    if (modules.length > 1) await (await import('./link.ts')).link(modules);
    for (const { done } of modules) done();
  }
}
