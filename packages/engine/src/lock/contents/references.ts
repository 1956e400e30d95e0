// What a script may load, read from its text. Reading too much is harmless: only files that exist are locked.
import { existsSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';

export const SCRIPT = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|rb|php|pl|jar|exe|dll|wasm|ps1|bat|cmd)$/i;

export interface References {
  /** For each, the first path that is a file counts. */
  candidates: string[][];
  /** Names that no file of the project answers to. */
  packages: string[];
  /** The lines on which a module's name is worked out at run time. */
  computed: number[];
}

const EXTENSIONS = ['.js', '.mjs', '.cjs', '.json', '.node', '.ts', '.mts', '.cts', '.tsx', '.jsx'];
const JS_IMPORT = /(?<![\w$.])(?:from|import|require)\s{0,80}(?:\(\s{0,80})?(["'`])([^"'`\n]{1,400})\1/g;
const JS_COMPUTED =
  /(?<![\w$.])(?:import|require)\((?!\s{0,80}(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'|`[^`$\n]{0,400}`)?\s{0,80}[,)])/g;
const PACKAGE_NAME = /^(?:@[\w.-]*\/)?[\w.~$-]+/;
const PY_IMPORT =
  /(?:^|[;:])[ \t]{0,200}(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^()]{0,4000}\)|(?:[\w., \t*]|\\\n){1,4000})/gm;
const PY_COMPUTED = /\b(?:import_module|__import__|spec_from_file_location|run_path|run_module)\(/g;
const WORD = /[\w./@-]+/g;
const MOST_LINES_NAMED = 3;

/** As Node and TypeScript look for a module, which lets `./a.js` mean `./a.ts`. */
export function javascriptModule(path: string): string[] {
  const endings = [...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];
  return [path, path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), ...endings.map((ending) => path + ending)];
}

/** The module of a dotted name below a folder, and each package on the way to it. */
export function pythonModule(folder: string, dotted: string): string[][] {
  const parts = dotted.split('.').filter(Boolean);
  return parts
    .map((_, at) => join(folder, ...parts.slice(0, at + 1)))
    .map((path) => [join(path, '__init__.py'), `${path}.py`]);
}

function linesOf(text: string, pattern: RegExp): number[] {
  const matches = [...text.matchAll(pattern)].slice(0, MOST_LINES_NAMED);
  return matches.map(({ index }) => text.slice(0, index).split('\n').length);
}

/** A name such as `#store`, which the nearest package.json maps to a file. */
function mappedModule(path: string, name: string): string[] {
  try {
    return [createRequire(path).resolve(name)];
  } catch {
    return [];
  }
}

function inJavascript(path: string, text: string): References {
  const found: References = { candidates: [], packages: [], computed: linesOf(text, JS_COMPUTED) };
  for (const [, , name = ''] of text.matchAll(JS_IMPORT)) {
    const mapped = name.startsWith('#') ? mappedModule(path, name) : [];
    if (/^\.{0,2}\/|^\.\.?$/.test(name))
      found.candidates.push(javascriptModule(resolve(dirname(path), name)));
    else if (mapped.length > 0) found.candidates.push(mapped);
    else if (!isBuiltin(name) && !/\s/.test(name)) found.packages.push(PACKAGE_NAME.exec(name)?.[0] ?? name);
  }
  return found;
}

function inPython(path: string, text: string, folders: string[]): References {
  let top = dirname(path);
  while (existsSync(join(top, '__init__.py')) && top !== dirname(top)) top = dirname(top);
  const roots = [...new Set([dirname(path), top, ...folders])];
  const candidates = [...text.matchAll(PY_IMPORT)].flatMap(([, from = '', list = '']) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const names = list
      .replace(/#.*/g, '')
      .split(',')
      .map((item) => /[\w.]+/.exec(item)?.[0] ?? '');
    const bases = dots > 0 ? [resolve(path, '../'.repeat(dots))] : roots;
    return bases.flatMap((base) => [
      ...(dots > 0 ? [[join(base, '__init__.py')]] : []),
      ...names.flatMap((name) => pythonModule(base, `${from}.${name}`)),
    ]);
  });
  return { candidates, packages: [], computed: linesOf(text, PY_COMPUTED) };
}

/** Scripts that it may start: a worker, a child process, a file that a shell sources. */
function namedScripts(path: string, text: string, folders: string[], isShell: boolean): string[][] {
  const words = [...text.matchAll(WORD)]
    .filter(({ 0: word, index }) => SCRIPT.test(word) && (isShell || /["'`}]/.test(text[index - 1] ?? '')))
    .map(([word]) => word);
  return [...new Set(words)].map((word) =>
    // What stands before the first slash may be a variable's name, as in `$HERE/server.js`.
    [dirname(path), ...folders].flatMap((base) => [join(base, word), join(base, word.replace(/^\w*\//, ''))]),
  );
}

/** Null for a language whose imports are not understood. `folders` are where the process starts. */
export function referencesOf(path: string, text: string, folders: string[]): References | null {
  const kind = /\.(\w+)$/.exec(path)?.[1] ?? /^#!.*?\b(node|python|(?:ba|z)?sh)/.exec(text)?.[1] ?? '';
  const none = { candidates: [], packages: [], computed: [] };
  const isShell = /^(?:(?:ba|z)?sh|ps1|bat|cmd)$/.test(kind);
  if (kind === 'json') return none;
  const found = /^(?:[cm]?[jt]sx?|node)$/.test(kind)
    ? inJavascript(path, text)
    : /^py(?:thon)?$/.test(kind)
      ? inPython(path, text, folders)
      : isShell && none;
  if (!found) return null;
  return { ...found, candidates: [...found.candidates, ...namedScripts(path, text, folders, isShell)] };
}
