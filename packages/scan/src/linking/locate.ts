/** No real module has a longer path, and each look-up costs its length. */
export const MAX_PATH = 400;
const MAX_ROOTS = 4;
const EXTENSIONS = ['.js', '.ts', '.mjs', '.cjs', '.mts', '.cts', '.jsx', '.tsx'];
const ENDINGS = ['', ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];

/** With `/` alone, and without the `.` and `..` that can be resolved. */
function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const within = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);

/** Finds the files of one scan by the names that code gives them. */
export class Locator<File extends { path: string }> {
  readonly #files = new Map<string, File>();
  readonly #folders = new Set<string>();
  readonly #roots = new Map<File, string[]>();

  constructor(files: readonly File[]) {
    for (const file of files) {
      if (file.path.length > MAX_PATH) continue;
      const path = tidy(file.path);
      this.#files.set(path, file);
      for (let folder = parentOf(path); !this.#folders.has(folder); folder = parentOf(folder))
        this.#folders.add(folder);
    }
  }

  /** As Node and TypeScript do, which lets `./a.js` mean `./a.ts`. */
  relative(from: File, name: string): File | undefined {
    if (from.path.length > MAX_PATH || name.length > MAX_PATH) return undefined;
    const path = tidy(`${from.path}/../${name}`);
    for (const ending of ENDINGS) {
      const file = this.#files.get(path ? path + ending : ending.slice(1));
      if (file) return file;
    }
    return this.#files.get(path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'));
  }

  /** The file of a Python module or package. A folder without `__init__.py` is a package without a file. */
  python(path: string): File | 'folder' | undefined {
    const file = this.#files.get(within(path, '__init__.py')) ?? this.#files.get(`${path}.py`);
    return file ?? (this.#folders.has(path) ? 'folder' : undefined);
  }

  /** The folder that a Python import with this many leading dots counts from. */
  above(from: File, dots: number): string {
    return tidy(from.path + '/..'.repeat(Math.min(dots, MAX_PATH)));
  }

  /** Where an import without dots is looked for: the nearest folders that are no packages, and their `src`. */
  roots(from: File): string[] {
    const roots = this.#roots.get(from) ?? [];
    if (this.#roots.has(from)) return roots;
    this.#roots.set(from, roots);
    for (let folder = this.above(from, 1); roots.length < 2 * MAX_ROOTS; folder = parentOf(folder)) {
      if (!folder || !this.#files.has(`${folder}/__init__.py`)) roots.push(folder, within(folder, 'src'));
      if (!folder) break;
    }
    return roots;
  }
}
