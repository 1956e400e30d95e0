import { isPlaceholder, isSecretName, looksRandom, TOKEN } from '../knowledge/secrets.ts';
import type { Rule } from './rule.ts';

const LOGIN_URL = /^[a-z+]{2,20}:\/\/[^\s:/@]{1,100}:([^\s/@]{6,200})@(?!localhost|127\.)/;
/** Such a link opens one file for a while, and is made to be handed out. */
const SIGNED_LINK = [
  /^https:\/\/[^?]*\.\w{1,5}\?/,
  /[?&](?:x-\w+-)?(?:expires|se)=/i,
  /[?&](?:x-\w+-)?sig(?:nature)?=/i,
];
const URL_PARAMETER = /[?&]([\w-]{1,40})=([^&\s]{16,400})/g;

function holdsSecret(name: string, value: string): boolean {
  if (value.length < 12) return false;
  const token = TOKEN.exec(value)?.[0];
  if (token)
    return (
      !isPlaceholder(token) && !/anon|publi/i.test(name) && /\d|[A-Z]{8}|[a-z][A-Z]/.test(token.slice(4))
    );
  if (/-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,4}[\w+/]{40}/.test(value)) return true;
  const password = LOGIN_URL.exec(value)?.[1];
  if (password)
    return (
      !isPlaceholder(password) && !/^(?:pass(?:word)?|secret|postgres|mypassword)\d{0,3}$/i.test(password)
    );
  if (SIGNED_LINK.every((part) => part.test(value))) return false;
  if (value.includes('://'))
    return [...value.matchAll(URL_PARAMETER)].some(
      ([, key = '', inner = '']) => !inner.includes('://') && holdsSecret(key, inner),
    );
  const bare = value.replace(/^(?:bearer|basic|token) /i, '');
  // A lone `key` is mostly an identifier.
  return (
    name !== 'key' &&
    isSecretName(name) &&
    !isPlaceholder(bare) &&
    !/^[./~]|[\s\\]|^\w+\/[\da-f]{8}-/.test(bare) &&
    looksRandom(bare)
  );
}

export const secretInConfig: Rule = {
  id: 'secret-in-config',
  tier: 'justify',
  category: 'secrets',
  title: 'A secret is written in a config',
  why: 'Configs are committed, shared and read by agents. Placeholders and references to variables are left alone.',
  remedy: 'Refer to a variable, as in ${API_KEY}, and replace the secret if the file was ever shared.',
  on: {
    credential({ name, value }, { lead }) {
      return lead === undefined && holdsSecret(name, value)
        ? `${name || 'An argument'} holds what looks like a real secret.`
        : undefined;
    },
  },
};
