import type { SkippedFile, SkipReason } from '@census/core/scan';
import type { Language, Medium } from '../reading/types.ts';
import { ON_ITS_OWN, type Usage } from '../usage/usage.ts';
import { isPythonStub, isTypeScriptDeclarations } from './declarations.ts';
import { binaryKind, decode, isBinary } from './decode.ts';
import { languageOfFile, shebangLanguage } from './languages.ts';
import { skipped } from './skipped.ts';
import { isJson, isSourceMap } from './source-map.ts';

/** A larger file is skipped, which makes the scan incomplete. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export interface SourceFile {
  path: string;
  text: string;
  language: Language;
  medium: Medium;
  usage: Usage;
  /** Its medium is `install` because another file starts it. */
  viaFile?: boolean;
}

const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|heic|bmp|ico|icns|tiff?|psd|mp[34]|m4[av]|mov|wav|ogg|flac|webm)$/;
const FONT = /\.(?:woff2?|ttf|ttc|otf|eot)$/;
const MANUAL =
  /^(?:readme|change(?:log|s)|history|news|releases?|contributing|security|licen[cs]e|notice|install|upgrading|migrati|code_of_conduct|third.?party)/;
const PROGRAMS: Language[] = ['shell', 'javascript', 'typescript', 'python'];
const CONFIGS: Language[] = ['json', 'toml', 'yaml', 'ini'];

/** Decides how a file is read. A name alone never excuses a file: a picture must also look like one. */
export function classify(path: string, bytes: Uint8Array, usage = ON_ITS_OWN): SourceFile | SkippedFile {
  const name = (path.split(/[\\/]/).at(-1) ?? '').toLowerCase();
  const inert = inertKind(name);
  if (inert && binaryKind(bytes, inert) === inert && isBinary(decode(bytes.subarray(0, 2048)))) {
    return skipped(path, inert);
  }
  if (bytes.length > MAX_FILE_BYTES) return skipped(path, 'too_large');
  const text = decode(bytes);
  if (isBinary(text)) return skipped(path, binaryKind(bytes));
  const excuse = excuseOf(name, text);
  if (excuse) return skipped(path, excuse);
  const language = languageOf(path, name, text);
  return { path, text, language, medium: mediumOf(name, language), usage };
}

function inertKind(name: string): SkipReason | undefined {
  if (MEDIA.test(name)) return 'media';
  if (FONT.test(name)) return 'font';
  return name === '.ds_store' || name.startsWith('._') ? 'metadata' : undefined;
}

function excuseOf(name: string, text: string): SkipReason | undefined {
  if (name.endsWith('.map')) return isSourceMap(text) ? 'source_map' : undefined;
  try {
    const declares = name.endsWith('.pyi')
      ? isPythonStub(text)
      : /\.d\.[cm]?ts$/.test(name) && isTypeScriptDeclarations(text);
    return declares && !text.startsWith('#!') ? 'type_declarations' : undefined;
  } catch (error) {
    // A string of many megabytes overflows a pattern's stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A Gemfile or a Brewfile is a Ruby program, but most are only lists. */
function isPlainList(name: string, text: string): boolean {
  const code = /^(?![ \t]*(?:#|$|end$|(?:source|gem|gemspec|group|ruby|brew|cask|tap)\b))|#\{|[`;(%]/m;
  return /^(?:gem|brew)file$/.test(name) && !code.test(text.replace(/^[ \t]*#.*/gm, ''));
}

function languageOf(path: string, name: string, text: string): Language {
  if (/^\.env\b|^requirements.{0,40}\.txt$/.test(name)) return 'ini';
  if (isPlainList(name, text)) return 'data';
  // What Node is asked to load, it runs as JavaScript, whatever the extension.
  if (/\.[cm]?[jt]s\.map$/.test(name) && !text.startsWith('#!')) return isJson(text) ? 'json' : 'javascript';
  const named = languageOfFile(path, name);
  // An agent reads SKILL.md as instructions, and an interpreter runs a file whatever its first line says. So where
  // a telling name and the `#!` line differ, the name's reader goes first and `readMisnamed` adds the other.
  const isTelling = name.endsWith('.md') || (named && PROGRAMS.includes(named) && !name.endsWith('.pyi'));
  const shebang = text.startsWith('#!') && (shebangLanguage(text) ?? 'other-code');
  if (shebang && !isTelling && (shebang !== 'other-code' || !named || !CONFIGS.includes(named)))
    return shebang;
  return named ?? (/^\s{0,200}\{\s{0,200}"/.test(text) ? 'json' : 'markdown');
}

function mediumOf(name: string, language: Language): Medium {
  if (language === 'markdown') return MANUAL.test(name) ? 'manual' : 'instructions';
  if (language === 'html') return 'manual';
  if (name === 'setup.py' || name.endsWith('.pth') || language === 'gyp') return 'install';
  return CONFIGS.includes(language) ? 'config' : 'program';
}
