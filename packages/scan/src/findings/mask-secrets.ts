import { maskUrl } from '@census/core';
import { isSecretName, looksRandom, TOKEN } from '../knowledge/secrets.ts';

const stars = (text: string) => '*'.repeat(text.length);

const TOKENS = new RegExp(TOKEN, 'g');
const NAMED =
  /(?<![\w-])([\w-]{2,80})(\\?["']?[ \t]{0,4}[:=][ \t]{0,4}|(?<=--[\w-]{2,80})(?:["'],\s{0,40}| ))(?=("[^"\n]{1,400}|'[^'\n]{1,400}|\\?"?[^\s"'&,;)]{1,400}))/g;
const SCHEME = /\b((?:bearer|basic|token) )([\w.~+/=-]{8,})/gi;
const LOGIN = /(:\/\/|\s(?:-u|--user) ["']?(?=[^\s:]{1,100}:))([^\s/@"']{1,300}(?=@)|(?<!\/)[^\s"']{1,300})/g;
const QUERY = /([?&][\w.-]{1,60}=)([^\s&"'`$){<]{6,})/g;
const WORD = /[\w+=-]{16,}/g;

const URL_PATH = /(\b(?:https?|wss?):\/\/[^\s/"'`]{1,300})([^\s"'`?#<>|)]{1,400})/gi;

/** Many hosted servers take their key as a part of the path. */
function maskPath(_: string, origin: string, path: string): string {
  const isShown = (part: string) =>
    /[$*{]/.test(part) || maskUrl(`https://example.com/${part}`).endsWith(part);
  return origin + path.replace(/[^/\\]+/g, (part) => (isShown(part) ? part : stars(part)));
}

function maskNamed(text: string): string {
  let result = text;
  for (const { 1: name = '', 2: sign = '', 3: value = '', index } of text.matchAll(NAMED)) {
    const quote = /^\\?["']/.exec(value)?.[0].length ?? 0;
    if (!isSecretName(name) || /^(?:\$|process\.env|os\.)/.test(value.slice(quote))) continue;
    const at = index + name.length + sign.length + quote;
    result = result.slice(0, at) + stars(value.slice(quote)) + result.slice(at + value.length - quote);
  }
  return result;
}

/**
 * Stars out what may be a secret in a short stretch of any language. The contract's masker takes a URL or
 * an argument list; a frame is neither, and needs every character to keep its place.
 */
export function maskSecrets(text: string): string {
  const keepFirst = (_: string, kept: string, secret: string) => kept + stars(secret);
  return maskNamed(
    text
      .replace(TOKENS, stars)
      .replace(SCHEME, (all, kept, secret) => (/\d/.test(secret) ? keepFirst(all, kept, secret) : all)),
  )
    .replace(LOGIN, keepFirst)
    .replace(QUERY, keepFirst)
    .replace(URL_PATH, maskPath)
    .replace(WORD, (word) => (looksRandom(word) ? stars(word) : word));
}

const JOINED_NAME =
  /(?<![\w-])(\w{0,40}(?:password|passwd|passphrase|secret|token|apikey|mnemonic)=["']?)([^\s"'$][^\s"']{0,400})/gi;
const PHRASE =
  /(--(?:mnemonic|seed(?:-?phrase)?|recovery-?phrase|passphrase)(?:["'],\s{0,40}|[= ])["']?)([a-z]+(?: [a-z]+){0,30})/gi;

/** Fingerprints are made from `maskSecrets`, so that never changes. What else a frame must hide is added here. */
export function maskForDisplay(text: string): string {
  const keepFirst = (_: string, kept: string, secret: string) => kept + stars(secret);
  return maskSecrets(text).replace(JOINED_NAME, keepFirst).replace(PHRASE, keepFirst);
}
