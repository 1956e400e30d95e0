import type { Language } from '../reading/types.ts';

// File extensions, fence labels and interpreter names share one table: they seldom disagree.
const NAMES: [Language, string][] = [
  ['markdown', 'md mdx mdc markdown txt text rst adoc prompt plaintext'],
  [
    'shell',
    'sh bash zsh ksh dash ash fish bats command shell console terminal shell-session shellscript ps1 psm1 powershell pwsh bat cmd batch dockerfile docker containerfile makefile make mk envrc bashrc zshrc profile bash_profile bash_aliases bash_login zshenv zprofile zlogin gnumakefile justfile',
  ],
  ['javascript', 'js mjs cjs jsx javascript node nodejs'],
  ['typescript', 'ts mts cts tsx typescript deno bun'],
  ['python', 'py pyi pyw pth python python2 python3'],
  ['json', 'json jsonc json5 jsonl code-workspace'],
  ['toml', 'toml pipfile'],
  ['yaml', 'yaml yml condarc'],
  ['gyp', 'gyp gypi'],
  ['ini', 'ini cfg conf env dotenv npmrc yarnrc pypirc properties gitconfig desktop service'],
  ['html', 'html htm xhtml svg xml vue svelte astro'],
  [
    'other-code',
    'rb ruby php pl pm perl lua go rs rust java kt kts kotlin scala groovy gradle swift c cc cpp cxx cs csharp fs vb vbs applescript scpt r dart ex exs erl clj hs zig nim jl coffee tcl rake gemspec podspec rakefile gemfile brewfile podfile fastfile vagrantfile guardfile jenkinsfile',
  ],
  [
    'data',
    'css scss sass less csv tsv lock log sql graphql gql proto xsd h hpp mermaid dot diff patch tsbuildinfo pem',
  ],
];

const LANGUAGES = new Map(
  NAMES.flatMap(([language, names]) => names.split(' ').map((name) => [name, language] as const)),
);

export function languageNamed(name: string): Language | undefined {
  return LANGUAGES.get(name.toLowerCase());
}

/** Files that are known by their whole name. Any other name without a dot, such as `python`, tells nothing. */
const WHOLE_NAME = /file$/;

/** The language that a file's name or place tells. `name` is in lower case. */
export function languageOfFile(path: string, name: string): Language | undefined {
  const named = LANGUAGES.get(name.slice(name.lastIndexOf('.') + 1));
  if (named && (name.includes('.') || WHOLE_NAME.test(name))) return named;
  const isHook = !name.includes('.') && /(?:^|[\\/])\.(?:husky|githooks)[\\/]/.test(path);
  return isHook || /^(?:dockerfile|containerfile|makefile)\./.test(name) ? 'shell' : undefined;
}

/** The language that a `#!` line names, if it names a known one. */
export function shebangLanguage(text: string): Language | undefined {
  if (!text.startsWith('#!')) return undefined;
  const words = (text.slice(2, 200).split('\n')[0] ?? '').split(/[\s/]+/);
  if (words.includes('uv')) return 'python';
  const named = words.map((word) =>
    word === 'env' ? undefined : languageNamed(word.replace(/\d\.\d+$/, '')),
  );
  return named.findLast((language) => language !== undefined);
}
