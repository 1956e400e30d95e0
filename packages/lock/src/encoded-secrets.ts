import { MASK } from '@census/core';
import { SHORTEST_SECRET } from './known-secrets.ts';
import { escapeRegExp } from './paths.ts';

/** A longer secret, such as a certificate, is looked for in pieces, since a pattern's size is limited. */
const PIECES = /.{1,400}(?:.{1,99}$)?/gsu;
const BASE64_RUN = /[\w+/-]{6,}={0,2}/g;
/** Base64 is often broken into lines, so each stretch of this length gives a secret away. */
const BASE64_STRETCH = /.{1,16}(?:.{1,15}$)?/g;
const KEY = /^(?!eyJ)(?=.*\d)[\w+/=-]{16,200}$/;
/** What all keys of one issuer begin with, as `sk-ant-api03-`. */
const ISSUER = /^(?:[a-z]{2,10}\d{0,2}[-_]){0,3}/;
const SHORTEST_START = 12;
const JSON_LETTERS: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\b': 'b', '\f': 'f' };

const bytesOf = (text: string) => [...new TextEncoder().encode(text)];

/** Encoders differ in the case of their digits. */
const hexPattern = (value: number, digits: number) =>
  value
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** A character as it is, percent-encoded or JSON-escaped, once or twice. Encoders differ in what they leave alone. */
function spellingsOf(char: string): string {
  const units = char.split('').map((unit) => `\\\\{1,2}u${hexPattern(unit.charCodeAt(0), 4)}`);
  const percents = bytesOf(char).map((byte) => `%(?:25)?${hexPattern(byte, 2)}`);
  const forms = [units.join(''), percents.join(''), escapeRegExp(char)];
  if (char === ' ') forms.push('\\+');
  if (/["'/\n\r\t\b\f]/.test(char)) forms.push(`\\\\{1,3}${JSON_LETTERS[char] ?? char}`);
  return `(?:${forms.join('|')})`;
}

function patternOf(secret: string): string {
  if (secret.length < SHORTEST_SECRET) return `(?<![A-Za-z\\d])${secret}(?![A-Za-z\\d])`;
  return secret.replace(/\\+|[^A-Za-z\d]/gu, (found) =>
    found.startsWith('\\')
      ? `(?:\\\\|%(?:25)?5[cC]){${found.length},${4 * found.length}}`
      : spellingsOf(found),
  );
}

/** Logs shorten a key to its first characters. */
function startPatternOf(secret: string): string[] {
  if (!KEY.test(secret)) return [];
  const length = Math.max(SHORTEST_START, (ISSUER.exec(secret)?.[0].length ?? 0) + 4);
  return [`${escapeRegExp(secret.slice(0, length))}[\\w+/=-]*`];
}

/** What base64 makes of a secret, wherever in the encoded text it began. The ends depend on its neighbours. */
function base64Of(secret: string): string[] {
  const binary = String.fromCharCode(...bytesOf(secret));
  return [0, 1, 2].flatMap((offset) => {
    const end = Math.floor(((offset + binary.length) * 4) / 3);
    const middle = btoa('\0'.repeat(offset) + binary).slice(Math.ceil((offset * 4) / 3), end);
    return middle.match(BASE64_STRETCH) ?? [];
  });
}

/** Returns a function that hides these secrets in a text, in plain, URL-encoded, JSON-escaped or base64 form. */
export function encodedSecretsHider(secrets: string[]): (text: string) => string {
  if (secrets.length === 0) return (text) => text;
  const pieces = secrets.flatMap((secret) => secret.match(PIECES) ?? []).sort((a, b) => b.length - a.length);
  const spelled = new RegExp([...pieces.map(patternOf), ...secrets.flatMap(startPatternOf)].join('|'), 'g');
  const stretches = pieces.flatMap(base64Of);
  const isSecretRun = (run: string) => {
    const standard = run.replaceAll('-', '+').replaceAll('_', '/');
    return stretches.some((stretch) => standard.includes(stretch));
  };
  return (text) => text.replace(spelled, MASK).replace(BASE64_RUN, (run) => (isSecretRun(run) ? MASK : run));
}
